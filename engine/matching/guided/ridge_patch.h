#pragma once

#include "engine/matching/guided/phase_map.h"

#include <array>

namespace ridgemark {

inline constexpr std::size_t patchSamples = 16;
using PatchValues = std::array<float, patchSamples>;

/// Where a patch's samples lie, from its centre.
struct alignas(64) PatchShape {
    PatchValues x{};
    PatchValues y{};
};

/// The ridges around a neuron, as the fields of RidgeSample.
struct alignas(64) RidgePatch {
    PatchValues phase{};
    PatchValues waveX{};
    PatchValues waveY{};
    PatchValues clarity{};
};

/// A neuron's weights: where its centre lies on the other print, and how its surroundings are turned and stretched.
struct LocalMap {
    cv::Point2f position;
    cv::Matx22f linear = cv::Matx22f::eye();

    [[nodiscard]] cv::Point2f operator()(cv::Point2f offset) const { return position + linear * offset; }
    /// The scale times the cosine and sine of the turn, without the shear.
    [[nodiscard]] cv::Point2f similarityPart() const {
        return {(linear(0, 0) + linear(1, 1)) / 2, (linear(1, 0) - linear(0, 1)) / 2};
    }
};

struct PatchFit {
    cv::Point2f shift;    ///< On the other print: what brings the ridges into line.
    cv::Matx22f stretch;  ///< What to add to the linear map for the ridges to run parallel and equally spaced.
    float similarity = 0; ///< The ridges' correlation after the shift, -1 to 1.
    float unshifted = 0;  ///< And before it.
    float clarity = 0;    ///< The mean over the samples of the lesser of the two prints' clarities.
};

/// A square that covers a lattice neuron's cells.
[[nodiscard]] const PatchShape& squareShape();
/// Two rings. The phase gains a turn on the way round a minutia, so only a like minutia correlates with them.
[[nodiscard]] const PatchShape& ringShape();

[[nodiscard]] RidgePatch samplePatch(const PhaseMap& map, cv::Point2f centre, const PatchShape& shape);

/// Lays the patch on the other print and takes a damped Lucas-Kanade step. The phase offset is 0, or half a turn
/// when one print's ridges are the other's valleys.
[[nodiscard]] PatchFit fitPatch(const RidgePatch& patch, const PatchShape& shape, const PhaseMap& other,
                                const LocalMap& map, float phaseOffset);

} // namespace ridgemark
