#pragma once

#include "engine/enhancement/ridge_maps.h"

namespace ridgemark {

/// Hastings's rule: a pixel is on a ridge where the enhanced image curves downward across the ridges.
[[nodiscard]] cv::Mat1b binarise(const cv::Mat1f& enhanced, const RidgeWaves& waves, const cv::Mat1b& area);

} // namespace ridgemark
