#include "ui/workbench/playback.h"

#include <algorithm>

namespace ridgemark {
namespace {

constexpr int frameMilliseconds = 33;
constexpr double playMilliseconds = 15'000;
constexpr double longestSeedMilliseconds = 500;

} // namespace

Playback::Playback() {
    timer_.setInterval(frameMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
}

void Playback::setTrace(std::shared_ptr<const Trace> trace) {
    trace_ = std::move(trace);
    seedsTried_ = 0;
    if (trace_) {
        // The best seed is planted a second time, if there is one.
        seedsTried_ = static_cast<int>(std::ranges::count(trace_->steps, StepKind::Seed, &TraceStep::kind) -
                                       std::ranges::count(trace_->steps, StepKind::Result, &TraceStep::kind));
    }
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
    // Each seed is a whole map, and needs time to be seen.
    const double seedMilliseconds = std::min(longestSeedMilliseconds, playMilliseconds / 2 / (seedsTried_ + 1));
    if (const int firstGrowth = seedsTried_ + 1; seedsTried_ > 0 && playhead_ < firstGrowth) {
        playhead_ = std::min<double>(playhead_ + speed_ * frameMilliseconds / seedMilliseconds, firstGrowth);
    } else {
        playhead_ += speed_ * lastStep() * frameMilliseconds / (playMilliseconds - seedsTried_ * seedMilliseconds);
    }
    if (playhead_ >= lastStep()) {
        timer_.stop();
    }
    show(static_cast<int>(playhead_));
}

} // namespace ridgemark
