#pragma once

#include "engine/core/print.h"
#include "engine/core/progress.h"

#include <array>

// What the examiner sees of a print's adjustments.
namespace ridgemark {

[[nodiscard]] bool changesTones(const Print& print);
[[nodiscard]] bool isInverted(const Print& print);
[[nodiscard]] bool isMirrored(const Print& print);

struct AdjustedPixels {
    cv::Mat1b grey;
    Affine toOriginal;
};

/// The bounds of the print's region with its tonal adjustments, reduced if they hold more than 12 megapixels.
[[nodiscard]] AdjustedPixels adjustedPixels(const Print& print, const Progress& progress = {});

/// The share of the pixels at each grey.
using ToneHistogram = std::array<double, 256>;

/// Of a sample of the region's bounds, with all of the print's adjustments.
[[nodiscard]] ToneHistogram toneHistogram(const Print& print);
/// Spreads all but the darkest and lightest 0.2% over the full range.
[[nodiscard]] Levels automaticLevels(const ToneHistogram& histogram);

} // namespace ridgemark
