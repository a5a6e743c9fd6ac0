#pragma once

#include "engine/casework/casework.h"

#include <QSplitter>

namespace ridgemark {

class Actions;
class Canvas;
class PrintPane;
struct Workbench;

/// The two panes side by side: which is active, and how their views move together.
class PanePair : public QSplitter {
    Q_OBJECT

public:
    PanePair(Workbench& workbench, const Actions& actions);

    [[nodiscard]] PrintPane& pane(Role role) const { return *panes_.at(static_cast<std::size_t>(role)); }
    /// The pane that last had the focus, unless only the other holds a print.
    [[nodiscard]] Role activeRole() const;

signals:
    void activeRoleChanged();

private:
    void bindViewActions(const Actions& actions);
    void markActivePane();

    Workbench& workbench_;
    QAction* link_;
    std::array<PrintPane*, roles.size()> panes_{};
    Role focused_ = Role::Questioned;
};

} // namespace ridgemark
