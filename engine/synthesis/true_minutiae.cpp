#include "engine/synthesis/true_minutiae.h"

#include <algorithm>
#include <array>

namespace ridgemark {
namespace {

/// The centre lines fork this share of a period before the phase singularity, on the side with fewer ridges.
constexpr double forkSetback = 0.3;
/// At a core or delta the phase has no single direction to rise in.
constexpr double undefinedPhaseRadius = 6;

/// +1 or -1 when the phase makes a full turn counter-clockwise around the four samples from this top-left one.
int phaseTurns(const GrownWave& wave, cv::Point topLeft) {
    const auto valueAt = [&](cv::Point offset) {
        const cv::Point sample = topLeft + offset;
        const bool reversed = std::abs(wave.orientation(sample) - wave.orientation(topLeft)) > pi / 2;
        return Point(wave.cosine(sample), reversed ? -wave.sine(sample) : wave.sine(sample));
    };
    const std::array ring{valueAt({0, 0}), valueAt({0, 1}), valueAt({1, 1}), valueAt({1, 0})};
    int turns = 0;
    for (std::size_t corner = 0; corner < ring.size(); ++corner) {
        const Point& from = ring[corner];
        const Point& to = ring[(corner + 1) % ring.size()];
        const int crossing = static_cast<int>(to.y > 0) - static_cast<int>(from.y > 0);
        if (crossing * from.cross(to) > 0) { // It crosses the positive real axis.
            turns += crossing;
        }
    }
    return turns;
}

bool atSingularPoint(Point position, const FingerFlow& flow) {
    const auto isNear = [position](Point singular) { return distance(position, singular) < undefinedPhaseRadius; };
    return std::ranges::any_of(flow.cores(), isNear) || std::ranges::any_of(flow.deltas(), isNear);
}

} // namespace

std::vector<Minutia> trueMinutiae(const GrownWave& wave, const FingerFlow& flow, const cv::Mat1f& relief) {
    constexpr int margin = 4;
    std::vector<Minutia> minutiae;
    for (int y = margin; y < wave.cosine.rows - margin; ++y) {
        for (int x = margin; x < wave.cosine.cols - margin; ++x) {
            const int turns = phaseTurns(wave, {x, y});
            const Point singularity = fingerPosition({x + 0.5, y + 0.5});
            if (turns == 0 || atSingularPoint(singularity, flow)) {
                continue;
            }
            const double angle = wrapAngle(wave.orientation(y, x) + (turns > 0 ? 0 : pi));
            const Point fork = singularity - directionOf(angle) * forkSetback * flow.periodAt(singularity);
            minutiae.push_back({.id = static_cast<MarkId>(minutiae.size() + 1),
                                .position = fork,
                                .angle = angle,
                                .type = relief(cv::Point(fork)) > 0 ? MinutiaType::Bifurcation : MinutiaType::Ending});
        }
    }
    return minutiae;
}

} // namespace ridgemark
