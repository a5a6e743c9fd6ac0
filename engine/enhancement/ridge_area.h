#pragma once

#include "engine/enhancement/ridge_maps.h"

namespace ridgemark {

/// Per cell, 0 to 1: the share of the normalised image's amplitude that the waves explain. It is low where the
/// filters made ridges out of noise.
[[nodiscard]] cv::Mat1f measureClarity(const RidgeWaves& waves);

/// Per cell: 255 where the image holds ridges.
[[nodiscard]] cv::Mat1b findRidgeArea(const cv::Mat1f& clarity, const cv::Mat1f& contrast);

} // namespace ridgemark
