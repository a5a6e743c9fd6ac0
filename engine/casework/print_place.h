#pragma once

#include "engine/core/print.h"

// Where on which image a print lies, whatever its file is called.
namespace ridgemark {

/// By their pixels.
[[nodiscard]] bool ofOneImage(const Print& a, const Print& b);
/// The bounds of its region, in original pixels.
[[nodiscard]] cv::Rect placeOnImage(const Print& print);
/// Whether two prints have one image, and half of the smaller region lies within the other.
[[nodiscard]] bool inTheSamePlace(const Print& a, const Print& b);

} // namespace ridgemark
