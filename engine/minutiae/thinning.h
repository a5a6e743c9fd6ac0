#pragma once

#include <opencv2/core/mat.hpp>

namespace ridgemark {

/// Guo and Hall's two-subiteration thinning of an image of 0 and 255. Its outermost pixels are cleared.
[[nodiscard]] cv::Mat1b thin(const cv::Mat1b& binary);

} // namespace ridgemark
