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

    [[nodiscard]] std::optional<PrintId> activePrint() const;

signals:
    /// Another print is in the active pane, or that print may have changed.
    void activePrintChanged(std::optional<ridgemark::PrintId> print);
    /// For the status bar.
    void announced(const QString& text);

private:
    void bindViewActions(const Actions& actions);
    void markActivePane();
    /// While the scales are locked, gives the other pane this one's.
    void shareScale(Role leader);
    void turnKnownToMatch();
    void centreOnPair();
    [[nodiscard]] Canvas& canvas(Role role) const;

    Workbench& workbench_;
    QAction* link_;
    QAction* sameScale_;
    std::array<PrintPane*, roles.size()> panes_{};
    Role focused_ = Role::Questioned;
};

} // namespace ridgemark
