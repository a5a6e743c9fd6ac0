#pragma once

#include "engine/core/random.h"

#include <opencv2/core/mat.hpp>

namespace ridgemark {

/// Random values with mean 0 and a deviation near 1, that change over about this many pixels.
[[nodiscard]] cv::Mat1f smoothNoise(cv::Size size, int grain, Random& random);

} // namespace ridgemark
