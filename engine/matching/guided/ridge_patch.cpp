#include "engine/matching/guided/ridge_patch.h"

#include "engine/core/angles.h"

namespace ridgemark {
namespace {

constexpr float innerRing = 7.0F;
constexpr float outerRing = 13.0F;

} // namespace

const PatchShape& squareShape() {
    static const PatchShape shape = [] {
        PatchShape square;
        for (std::size_t sample = 0; sample < patchSamples; ++sample) {
            const std::size_t row = sample / 4;
            square.x[sample] = (static_cast<float>(sample % 4) - 1.5F) * cellSize;
            square.y[sample] = (static_cast<float>(row) - 1.5F) * cellSize;
        }
        return square;
    }();
    return shape;
}

const PatchShape& ringShape() {
    static const PatchShape shape = [] {
        constexpr std::size_t innerSamples = 6;
        PatchShape rings;
        for (std::size_t sample = 0; sample < patchSamples; ++sample) {
            const bool inner = sample < innerSamples;
            const double turns = static_cast<double>(sample) / (inner ? innerSamples : patchSamples - innerSamples);
            const cv::Point2f offset = directionOf(2 * pi * turns) * (inner ? innerRing : outerRing);
            rings.x[sample] = offset.x;
            rings.y[sample] = offset.y;
        }
        return rings;
    }();
    return shape;
}

RidgePatch samplePatch(const PhaseMap& map, cv::Point2f centre, const PatchShape& shape) {
    RidgePatch patch;
    for (std::size_t index = 0; index < patchSamples; ++index) {
        const RidgeSample sample = map.at(centre + cv::Point2f(shape.x[index], shape.y[index]));
        patch.phase[index] = sample.phase;
        patch.waveX[index] = sample.wave.x;
        patch.waveY[index] = sample.wave.y;
        patch.clarity[index] = sample.clarity;
    }
    return patch;
}

} // namespace ridgemark
