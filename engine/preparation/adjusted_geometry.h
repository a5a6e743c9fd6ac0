#pragma once

#include "engine/core/print.h"

namespace ridgemark {

/// An image's frame after it is turned, mirrored or scaled: just large enough to hold all of it.
struct AdjustedGeometry {
    Affine fromOriginal;
    cv::Size size;
};

/// Follows the rotations and mirrorings in order. Each acts on the image as it is seen at that step.
[[nodiscard]] AdjustedGeometry adjustedGeometry(cv::Size original, const std::vector<Adjustment>& adjustments,
                                                double magnification = 1);

/// The pixels that the print's region touches. Throws Error if there are none.
[[nodiscard]] cv::Rect regionBounds(const Print& print);

/// The outer edge of an image's pixels.
[[nodiscard]] Polygon outlineOf(cv::Size size);

} // namespace ridgemark
