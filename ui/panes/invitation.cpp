#include "ui/panes/invitation.h"

#include "ui/actions/actions.h"
#include "ui/theme/theme.h"
#include "ui/widgets/labels.h"

#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QToolButton>
#include <QVBoxLayout>

namespace ridgemark {
namespace {

QPushButton* offerOf(QAction* action) {
    auto* button = new QPushButton(action->iconText());
    button->setToolTip(action->toolTip());
    button->setMinimumWidth(170);
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

Invitation::Invitation(Role role, const Actions& actions)
    : open_(actions[role == Role::Questioned ? Act::OpenQuestioned : Act::OpenKnown]) {
    setLook(this, "well");
    const bool questioned = role == Role::Questioned;
    auto* layout = new QVBoxLayout(this);
    const auto add = [layout](QWidget* widget) { layout->addWidget(widget, 0, Qt::AlignHCenter); };

    const auto say = [layout](const QString& text, const char* look) {
        QLabel* label = makeParagraph(text, look);
        label->setAlignment(Qt::AlignHCenter);
        layout->addWidget(label);
    };

    auto* emblem = new QToolButton;
    emblem->setIcon(themedIcon("print", QPalette::Shadow));
    emblem->setIconSize({84, 84});
    emblem->setAttribute(Qt::WA_TransparentForMouseEvents);
    emblem->setFocusPolicy(Qt::NoFocus);
    QPushButton* open = offerOf(open_);
    open->setText(tr("Choose a file…"));
    setLook(open, "primary");

    layout->addStretch();
    add(emblem);
    say(questioned ? tr("Drop the questioned print here") : tr("Drop the known print here"), "title");
    layout->addSpacing(6);
    add(open);
    layout->addSpacing(28);
    say(questioned ? tr("Or try a synthetic example") : tr("Or make one from the questioned print"), "quiet");

    // Both panes keep room for three offers, so that they line up.
    auto* offers = new QWidget;
    auto* offersLayout = new QVBoxLayout(offers);
    offersLayout->setContentsMargins({});
    for (const Act act : questioned
                             ? std::vector{Act::ExampleSameFinger, Act::ExampleDifferentFingers, Act::ExamplePoorMark}
                             : std::vector{Act::KnownTransform}) {
        offersLayout->addWidget(offerOf(actions[act]));
    }
    offersLayout->addStretch();
    offers->setMinimumHeight(4 * open->sizeHint().height());
    add(offers);
    layout->addStretch();
}

void Invitation::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        open_->trigger();
    }
}

} // namespace ridgemark
