#pragma once

#include "engine/enhancement/ridge_maps.h"

namespace ridgemark {

/// Per cell, 0 to 1: the share of the normalised image's amplitude that the waves explain. It is low where the
/// filters made ridges out of noise.
[[nodiscard]] cv::Mat1f measureClarity(const RidgeWaves& waves);

/// The clarity, lowered where the contrast shows that the waves are not this print's skin.
[[nodiscard]] cv::Mat1f measureQuality(const RidgeWaves& waves, const cv::Mat1f& contrast);

/// Per cell: 255 where the image holds ridges.
[[nodiscard]] cv::Mat1b findRidgeArea(const cv::Mat1f& quality);

} // namespace ridgemark
