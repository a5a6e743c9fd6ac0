#include "ui/actions/actions.h"

#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QToolButton>

namespace ridgemark {
namespace {

QString translatedAction(const char* text) {
    return QCoreApplication::translate("Actions", text);
}

} // namespace

Actions::Actions(QWidget* window) {
    for (const ActionSpec& spec : actionTable()) {
        auto* action = new QAction(translatedAction(spec.text), window);
        action->setShortcut(QKeySequence(spec.shortcut, QKeySequence::PortableText));
        action->setCheckable(spec.checkable);
        action->setIconVisibleInMenu(false);
        if (spec.icon != nullptr) {
            action->setIcon(
                themedIcon(spec.icon, spec.act == Act::Compare ? QPalette::HighlightedText : QPalette::WindowText));
        }
        if (spec.buttonText != nullptr) {
            action->setIconText(translatedAction(spec.buttonText));
        }
        const QString explanation = translatedAction(spec.explanation);
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setStatusTip(explanation);
        action->setToolTip(keys.isEmpty() ? explanation : QStringLiteral("%1  (%2)").arg(explanation, keys));
        actions_.emplace(spec.act, action);
    }
}

std::map<Menu, QMenu*> Actions::fillMenus(QMenuBar& bar) const {
    std::map<Menu, QMenu*> menus;
    int section = 0;
    for (const ActionSpec& spec : actionTable()) {
        QMenu*& menu = menus[spec.menu];
        if (menu == nullptr) {
            menu = bar.addMenu(translatedAction(menuTitle(spec.menu)));
            menu->setToolTipsVisible(true);
        } else if (spec.section != section) {
            menu->addSeparator();
        }
        section = spec.section;
        menu->addAction(actions_.at(spec.act));
    }
    return menus;
}

QToolButton* Actions::makeButton(Act act, Qt::ToolButtonStyle style) const {
    auto* button = new QToolButton;
    button->setDefaultAction(actions_.at(act));
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    return button;
}

} // namespace ridgemark
