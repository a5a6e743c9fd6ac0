#include "engine/minutiae/verification.h"

#include "engine/core/angles.h"

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

// Lengths in ridge periods.
constexpr float windowRadius = 0.9F;
constexpr float widestBreak = 1.0F;
constexpr int borderCells = 1;
/// A ridge that runs off the image is thinned back from its edge by less than this.
constexpr int framePixels = 6;
constexpr float leastQuality = 0.25F;

std::optional<Rejection> branchFault(const MinutiaCandidate& candidate, double period) {
    const std::vector<Branch>& branches = candidate.branches;
    for (auto branch = branches.begin(); branch != branches.end(); ++branch) {
        const auto rejoins = [&](const Branch& other) { return other.stoppedBy && other.end == branch->end; };
        if (std::any_of(branch + 1, branches.end(), rejoins)) {
            return Rejection::Hole;
        }
    }
    for (const Branch& branch : branches) {
        if (!branch.stoppedBy || branch.length > windowRadius * period) {
            continue;
        }
        if (*branch.stoppedBy != candidate.minutia.type) {
            return Rejection::Spur;
        }
        return candidate.minutia.type == MinutiaType::Ending ? Rejection::Island : Rejection::Bridge;
    }
    return std::nullopt;
}

/// Two endings that face each other across a short gap are one ridge.
bool isBreak(const Minutia& first, const Minutia& second, double widestGap) {
    const Point gap = second.position - first.position;
    return first.type == MinutiaType::Ending && second.type == MinutiaType::Ending && cv::norm(gap) < widestGap &&
           std::abs(turnBetween(first.angle + pi, second.angle)) < radians(40) &&
           gap.dot(directionOf(second.angle)) > 0.7 * cv::norm(gap);
}

} // namespace

std::vector<std::optional<Rejection>> verify(const std::vector<MinutiaCandidate>& candidates, const RidgeMaps& ridges) {
    cv::Mat1b interior;
    cv::erode(ridges.area, interior, {}, {-1, -1}, borderCells, cv::BORDER_CONSTANT, 0);
    const cv::Rect2d frame(framePixels, framePixels, ridges.binary.cols - 2 * framePixels,
                           ridges.binary.rows - 2 * framePixels);

    std::vector<std::optional<Rejection>> reasons;
    for (const MinutiaCandidate& candidate : candidates) {
        const Point position = candidate.minutia.position;
        if (cellAt(interior, position) == 0 || !frame.contains(position)) {
            reasons.emplace_back(Rejection::Border);
        } else if (candidate.minutia.quality < leastQuality) {
            reasons.emplace_back(Rejection::Unclear);
        } else {
            reasons.push_back(branchFault(candidate, cellAt(ridges.period, position)));
        }
    }
    for (std::size_t first = 0; first < candidates.size(); ++first) {
        const Minutia& minutia = candidates[first].minutia;
        const double widestGap = widestBreak * cellAt(ridges.period, minutia.position);
        for (std::size_t second = first + 1;
             second < candidates.size() && candidates[second].minutia.position.y < minutia.position.y + widestGap;
             ++second) {
            if (!reasons[first] && !reasons[second] && isBreak(minutia, candidates[second].minutia, widestGap)) {
                reasons[first] = reasons[second] = Rejection::Break;
            }
        }
    }
    return reasons;
}

} // namespace ridgemark
