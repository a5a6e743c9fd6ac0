#include "ui/widgets/notice.h"

#include "ui/theme/theme.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace ridgemark {

Notice::Notice(bool dismissible) : label_(makeParagraph()) {
    setLook(this, "notice");
    label_->setMinimumWidth(1); // A long path must not widen the window.
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 6, 6, 6);
    layout->addWidget(label_, 1);
    if (dismissible) {
        auto* dismiss = new QToolButton;
        dismiss->setIcon(themedIcon("close"));
        dismiss->setText(tr("Dismiss"));
        dismiss->setToolTip(dismiss->text());
        connect(dismiss, &QToolButton::clicked, this, [this] { setText({}); });
        layout->addWidget(dismiss, 0, Qt::AlignTop);
    }
    hide();
}

void Notice::setText(const QString& text) {
    label_->setText(text);
    setVisible(!text.isEmpty());
}

QString Notice::text() const {
    return label_->text();
}

} // namespace ridgemark
