#pragma once

#include <QFrame>

class QLabel;
class QSlider;

namespace ridgemark {

class Actions;
class ConvergencePlot;
struct Workbench;

/// Plays, steps and scrubs through a SOM's run. It takes no room until there is one.
class Timeline : public QFrame {
    Q_OBJECT

public:
    Timeline(Workbench& workbench, const Actions& actions);

private:
    void followRun();
    void followStep();
    [[nodiscard]] QString stepAccount() const;
    [[nodiscard]] QString guidedAccount() const;

    Workbench& workbench_;
    QSlider* slider_;
    QLabel* position_;
    QLabel* figures_;
    ConvergencePlot* plot_;
};

} // namespace ridgemark
