#pragma once

#include "engine/synthesis/finger.h"

namespace ridgemark {

/// How a finger meets the surface. The defaults give a centred, upright impression of ordinary quality.
struct ImpressionOptions {
    std::uint64_t seed = 1; ///< Of the distortion, the outline, the uneven pressure and the noise.
    cv::Size size{400, 480};
    Point shift{};         ///< Pixels.
    double turn = 0;       ///< Counter-clockwise.
    double distortion = 3; ///< How far the skin typically slips, in pixels.
    double pressure = 0;   ///< From -1 (dry: thin, broken ridges) to 1 (pressed: ridges run together).
    double noise = 0.3;    ///< 0 to 1.
    double contact = 1;    ///< The size of the area that touches, as a share of a plain impression's width.
    Point contactShift{};  ///< Of that area from the middle of the finger, in pixels.
    double contrast = 1;   ///< 0 to 1.
    double clutter = 0;    ///< 0 to 1: stains and lines on the surface.
};

/// An image at 500 ppi with dark ridges, and what is truly in it.
struct SyntheticImpression {
    cv::Mat1b image;
    cv::Mat1b contact; ///< 255 where the finger touched.
    /// The marks within the contact area. A mark has the same identifier in every impression of its finger.
    Marks truth;
    PatternClass pattern = PatternClass::Unknown;
};

/// Options that vary with the seed as a person's plain impressions of ordinary quality do.
[[nodiscard]] ImpressionOptions ordinaryImpression(std::uint64_t seed);

/// Options for a poor mark: a faded, cluttered fragment at any angle.
[[nodiscard]] ImpressionOptions poorMark(std::uint64_t seed);

[[nodiscard]] SyntheticImpression makeImpression(const SyntheticFinger& finger, const ImpressionOptions& options = {});

/// An ordinary impression of a finger, both by number. For several of one finger, makeFinger once is quicker.
[[nodiscard]] SyntheticImpression synthesize(std::uint64_t finger, std::uint64_t impression);

/// The seed that synthesize gives to ordinaryImpression.
[[nodiscard]] constexpr std::uint64_t impressionSeed(std::uint64_t finger, std::uint64_t impression) {
    return finger * 0x9E3779B97F4A7C15U + impression;
}

} // namespace ridgemark
