#pragma once

#include "engine/matching/trace.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace ridgemark {

/// The step of a trace that the window shows.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// Starts at the step that gave the result.
    void setTrace(std::shared_ptr<const Trace> trace);
    [[nodiscard]] const Trace* trace() const { return trace_.get(); }

    [[nodiscard]] int step() const { return step_; }
    [[nodiscard]] int lastStep() const { return trace_ ? static_cast<int>(trace_->steps.size()) - 1 : 0; }
    [[nodiscard]] int resultStep() const { return trace_ ? static_cast<int>(trace_->resultStep) : 0; }
    /// A guided run tries this many seeds, a step each, before the best one grows neuron by neuron.
    [[nodiscard]] int seedsTried() const { return seedsTried_; }
    [[nodiscard]] const std::vector<NeuronState>& states() const { return states_; }

    /// Pauses, and goes to the nearest step that exists.
    void seek(int step);
    /// To the next (1) or previous (-1) step that changed the map, if there is one.
    void seekApplied(int direction);

    [[nodiscard]] bool playing() const { return timer_.isActive(); }
    /// From the result or the end, playing starts again at the beginning.
    void setPlaying(bool playing);
    /// At 1, a whole trace takes a quarter of a minute.
    void setSpeed(double speed) { speed_ = speed; }

signals:
    void changed();

private:
    void show(int step);
    void advance();

    std::shared_ptr<const Trace> trace_;
    std::vector<NeuronState> states_;
    int seedsTried_ = 0;
    int step_ = 0;
    double playhead_ = 0;
    double speed_ = 1;
    QTimer timer_;
};

} // namespace ridgemark
