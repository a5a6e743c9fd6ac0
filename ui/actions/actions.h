#pragma once

#include "ui/actions/action_table.h"

#include <QAction>

#include <map>

class QMenuBar;
class QToolButton;

namespace ridgemark {

/// A window's actions, made from the table. Copies refer to the same actions.
class Actions {
public:
    explicit Actions(QWidget* window);

    [[nodiscard]] QAction* operator[](Act act) const { return actions_.at(act); }

    template <typename Handler>
    void on(Act act, Handler handler) const {
        QObject::connect(actions_.at(act), &QAction::triggered, actions_.at(act), std::move(handler));
    }

    [[nodiscard]] std::map<Menu, QMenu*> fillMenus(QMenuBar& bar) const;
    [[nodiscard]] QToolButton* makeButton(Act act, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) const;

private:
    std::map<Act, QAction*> actions_;
};

} // namespace ridgemark
