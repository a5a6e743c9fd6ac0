#include "ui/panels/widgets.h"

#include "ui/actions/actions.h"
#include "ui/theme/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QStylePainter>
#include <QToolButton>

namespace ridgemark {

QLabel* makeLabel(const QString& text, const char* look) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setLook(label, look);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* look) {
    QLabel* label = makeLabel(text, look);
    label->setWordWrap(true);
    return label;
}

QBoxLayout* makeButtonRow(const Actions& actions, std::initializer_list<Act> acts) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (const Act act : acts) {
        QToolButton* button = actions.makeButton(act, Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(button->text()) + 12);
        setLook(button, "outlined");
        row->addWidget(button, 1);
    }
    return row;
}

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

ElidingComboBox::ElidingComboBox() {
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void ElidingComboBox::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    painter.drawText(field, Qt::AlignVCenter, fontMetrics().elidedText(currentText(), Qt::ElideMiddle, field.width()));
}

} // namespace ridgemark
