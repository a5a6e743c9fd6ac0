#include "ui/shell/held_keys.h"

#include "ui/workbench/view_state.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace ridgemark {
namespace {

constexpr std::array<std::pair<int, bool ViewSettings::*>, 4> heldSettings{{
    {Qt::Key_H, &ViewSettings::marksHidden},
    {Qt::Key_Backslash, &ViewSettings::originalShown},
    {Qt::Key_W, &ViewSettings::originalShown}, // Many keyboards have no key for the backslash alone.
    {Qt::Key_Space, &ViewSettings::handHeld},
}};

} // namespace

HeldKeys::HeldKeys(ViewState& view, QWidget* window) : QObject(window), view_(view) {
    qApp->installEventFilter(this);
}

bool HeldKeys::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::WindowDeactivate && watched == parent()) {
        // The release would go to another window.
        for (const auto& [key, setting] : heldSettings) {
            view_.set(setting, false);
        }
    } else if ((type == QEvent::KeyPress || type == QEvent::KeyRelease) && watched->isWidgetType()) {
        const auto* keyEvent = static_cast<QKeyEvent*>(event);
        const QWidget* focus = QApplication::focusWidget();
        const bool typing = focus != nullptr && focus->testAttribute(Qt::WA_InputMethodEnabled);
        const bool listening = !typing && static_cast<QWidget*>(watched)->window() == parent();
        for (const auto& [key, setting] : heldSettings) {
            if (keyEvent->key() == key && !keyEvent->isAutoRepeat()) {
                view_.set(setting, listening && type == QEvent::KeyPress);
            }
        }
    }
    return false;
}

} // namespace ridgemark
