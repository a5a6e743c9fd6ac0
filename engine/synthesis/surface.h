#pragma once

#include "engine/core/random.h"
#include "engine/synthesis/impression.h"

namespace ridgemark {

/// The picture of ink (0 to 1) on a surface, with the options' contrast, clutter and noise.
[[nodiscard]] cv::Mat1b photograph(const cv::Mat1f& ink, const ImpressionOptions& options, Random& random);

} // namespace ridgemark
