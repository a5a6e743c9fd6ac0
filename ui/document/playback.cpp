#include "ui/document/playback.h"

#include <algorithm>

namespace ridgemark {
namespace {

constexpr int frameMilliseconds = 33;
constexpr double playMilliseconds = 15'000;

} // namespace

Playback::Playback() {
    timer_.setInterval(frameMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
}

void Playback::setTrace(std::shared_ptr<const Trace> trace) {
    trace_ = std::move(trace);
    seek(resultStep());
}

void Playback::seek(int step) {
    timer_.stop();
    show(step);
}

void Playback::seekApplied(int direction) {
    for (int candidate = step_ + direction; candidate >= 0 && candidate <= lastStep() && trace_;
         candidate += direction) {
        const TraceStep& found = trace_->steps[static_cast<std::size_t>(candidate)];
        if (found.applied || found.kind != StepKind::Update) {
            seek(candidate);
            return;
        }
    }
    seek(step_);
}

void Playback::setPlaying(bool playing) {
    if (!playing || !trace_) {
        seek(step_);
        return;
    }
    playhead_ = step_ == lastStep() || step_ == resultStep() ? 0 : step_;
    timer_.start();
    show(static_cast<int>(playhead_));
}

void Playback::show(int step) {
    step_ = std::clamp(step, 0, lastStep());
    states_ = trace_ ? trace_->statesAt(static_cast<std::size_t>(step_)) : std::vector<NeuronState>{};
    emit changed();
}

void Playback::advance() {
    playhead_ += speed_ * lastStep() * frameMilliseconds / playMilliseconds;
    if (playhead_ >= lastStep()) {
        timer_.stop();
    }
    show(static_cast<int>(playhead_));
}

} // namespace ridgemark
