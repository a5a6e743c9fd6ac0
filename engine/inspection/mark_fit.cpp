#include "engine/inspection/mark_fit.h"

#include "engine/core/angles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <optional>

namespace ridgemark {
namespace {

constexpr int fittedRadius = 20;
constexpr int fittedSlack = 2;

/// The map takes offsets from the patch's centre to the image.
cv::Mat1f patchOf(const cv::Mat1f& image, const Affine& map, int radius) {
    cv::Mat1f patch;
    cv::warpAffine(image, patch, Affine::translation(Point(-radius, -radius)).then(map).matrix(),
                   {2 * radius + 1, 2 * radius + 1}, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
    return patch;
}

} // namespace

MarkFit fitMarks(const MarkedRidges& questioned, const MarkedRidges& known, bool mirrored) {
    const Affine flip = mirrored ? Affine::mirror(1) : Affine{};
    const double turn = known.minutia.angle - flip.mapAngle(questioned.minutia.angle);
    const cv::Mat1f wanted =
        patchOf(questioned.enhanced, Affine::translation(questioned.minutia.position), fittedRadius);
    std::optional<MarkFit> best;
    for (const int extra : {0, -5, 5, -10, 10, -15, 15, -20, 20}) {
        const Affine map =
            flip.then(Affine::similarity(1, turn + radians(extra))).then(Affine::translation(known.minutia.position));
        cv::Mat1f correlations;
        cv::matchTemplate(patchOf(known.enhanced, map, fittedRadius + fittedSlack), wanted, correlations,
                          cv::TM_CCORR_NORMED);
        double highest = 0;
        cv::minMaxLoc(correlations, nullptr, &highest);
        if (!best || highest > best->similarity) {
            best = {Affine::translation(-questioned.minutia.position).then(map), std::max(highest, 0.0)};
        }
    }
    return *best;
}

} // namespace ridgemark
