#pragma once

#include "ui/actions/actions.h"

#include <QMainWindow>

namespace ridgemark {

class PanePair;
struct Workbench;

/// Lays out the panes, docks and bars over a workbench, and remembers the layout and theme.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workbench& workbench);

    /// Where the window was last closed; the first time, maximised.
    void showAsLeft();

    [[nodiscard]] QAction* action(Act act) const { return actions_[act]; }
    [[nodiscard]] PanePair& panes() const { return *panes_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    /// A case can finish opening behind a dialog, whose answer would then go to other prints of the same numbers.
    void withdrawQuestions();
    void makeStatusBar(const QMenu& tools);
    void bindWindowActions();

    Workbench& workbench_;
    Actions actions_;
    PanePair* panes_ = nullptr;
};

} // namespace ridgemark
