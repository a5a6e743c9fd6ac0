#pragma once

#include "engine/core/geometry.h"

#include <opencv2/core/mat.hpp>

namespace ridgemark {

inline constexpr double micropatternPpi = 200;

/// The print at 200 ppi, enhanced and binarised as the micropattern paper does it.
struct MicropatternImage {
    cv::Mat1b enhanced; ///< Dark ridges.
    cv::Mat1b binary;   ///< 255 on ridges; meaningless outside the area.
    cv::Mat1b area;     ///< 255 where there are ridges.
    Affine toWorking;
};

/// The paper's binarisation: 255 where a pixel is darker than the mean of those around it.
[[nodiscard]] cv::Mat1b belowLocalMean(const cv::Mat& grey);

struct RidgeMaps;

[[nodiscard]] MicropatternImage makeMicropatternImage(const cv::Mat1b& workingGrey, const RidgeMaps& ridges);

} // namespace ridgemark
