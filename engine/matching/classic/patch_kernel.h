#pragma once

#include <cstdint>

namespace ridgemark {

/// The kernel reads arrays in whole blocks of this many values, so they are padded to a multiple of it.
inline constexpr int patchBlock = 16;
/// Positions are fixed-point numbers with this many bits after the point.
inline constexpr int patchFractionBits = 16;

/// Points of a template patch: their offsets from its centre, and the template's values there (0 in the padding).
struct PatchPoints {
    const std::int32_t* x;
    const std::int32_t* y;
    const std::int32_t* values;
    int count;
};

/// Where a patch lies on an image whose every element packs a pixel and those right, below and diagonally below it.
struct PatchPlace {
    const std::uint32_t* pixel; ///< The one up and left of the patch's centre.
    std::int32_t stride;
    std::int32_t x; ///< Of the centre from that pixel. This and the rest are fixed-point.
    std::int32_t y;
    std::int32_t cosine; ///< Times the scale, as is the sine.
    std::int32_t sine;
};

/// Over the image's bilinear samples, which run from -256 to 254.
struct PatchSums {
    std::int32_t samples;
    std::int32_t squares;
    std::int32_t products; ///< With the template's values.
};

/// All in integers, so every instruction set gives the same sums and a run does not depend on which one is used.
[[nodiscard]] PatchSums sumPatch(const PatchPoints& points, const PatchPlace& place);

} // namespace ridgemark
