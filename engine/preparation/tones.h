#pragma once

#include "engine/core/print.h"

namespace ridgemark {

/// The original for the screen: grey or RGB, of 8 bits. It shares the pixels if they are of 8 bits already.
[[nodiscard]] cv::Mat displayedOriginal(const SourceImage& image);

/// The whole image, grey and with the tonal adjustments, in the original's own frame and resolution.
/// The scale sets the reach of local contrast. It shares the original's pixels if there is nothing to do.
[[nodiscard]] cv::Mat1b tonallyAdjusted(const Print& print, const Scale& scale);

/// The same for pixels cut or reduced from the original, whose scale this is.
/// They come back untouched if they are 8-bit grey and there is nothing to do, and otherwise as floats from 0 to 1.
[[nodiscard]] cv::Mat adjustTones(const cv::Mat& pixels, const Print& print, const Scale& scale);

} // namespace ridgemark
