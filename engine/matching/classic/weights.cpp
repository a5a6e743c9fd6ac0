#include "engine/matching/classic/weights.h"

#include "engine/matching/classic/patch_similarity.h"

#include <algorithm>

namespace ridgemark {
namespace {

/// What one unit of the input's width means for a weight, and how far the weight may be from its start.
struct WeightRange {
    double unit;
    double limit;
};

constexpr WeightRange scaleRange{0.005, PatchSimilarity::largestScale - 1};
constexpr WeightRange angleRange{radians(1), radians(35)};
constexpr WeightRange shiftRange{3, 200};

// The standard deviations of a placing.
constexpr double placingAngle = radians(8);
constexpr double placingShareOfImage = 0.13;

} // namespace

Weights drawInput(const Weights& around, Point neuron, double width, Random& random) {
    const auto draw = [&](double centre, WeightRange range) {
        return std::clamp(centre + width * range.unit * random.cauchy(), -range.limit, range.limit);
    };
    Weights input{1 + draw(around.scale - 1, scaleRange), draw(around.angle, angleRange)};
    // The new scale and angle leave the neuron in place, so that it can refine them without losing its ridges.
    const Point shift = around.map()(neuron) - input.map()(neuron);
    input.shift = {draw(shift.x, shiftRange), draw(shift.y, shiftRange)};
    return input;
}

Weights drawPlacing(cv::Size size, Random& random) {
    const auto draw = [&](double deviation, WeightRange range) {
        return std::clamp(deviation * random.normal(), -range.limit, range.limit);
    };
    return {.angle = draw(placingAngle, angleRange),
            .shift = {draw(placingShareOfImage * size.width, shiftRange),
                      draw(placingShareOfImage * size.height, shiftRange)}};
}

} // namespace ridgemark
