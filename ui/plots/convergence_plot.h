#pragma once

#include "engine/matching/trace.h"

#include <QWidget>

namespace ridgemark {

/// The mean similarity after each step, and the RMSE where the truth is known. Dragging in it scrubs.
class ConvergencePlot : public QWidget {
    Q_OBJECT

public:
    /// Pixels on either side of the curves, for the axes.
    static constexpr int sideRoom = 44;

    explicit ConvergencePlot(QWidget* parent = nullptr);

    void setCurves(const Trace& trace, std::span<const std::optional<double>> rmse);
    /// The first steps of a guided run are shaded, since each is another map.
    void setSeedSteps(int steps);
    void setStep(int step);

signals:
    void stepChosen(int step);

private:
    class View;

    int seedSteps_ = 0;
    View* view_;
};

} // namespace ridgemark
