#pragma once

#include "engine/core/random.h"

#include <opencv2/core/mat.hpp>

// Harder versions of real prints at 500 ppi, so that the score is fitted and placed on poor evidence too.
namespace ridgemark {

/// A simulated mark: a round fragment of 6 to 19 mm near the middle of the ridges, turned, unevenly faded and noisy.
[[nodiscard]] cv::Mat1b cutMark(const cv::Mat1b& print, Random& random);

/// As if the finger had been pressed and twisted: its middle stays in place while the skin around it slips.
[[nodiscard]] cv::Mat1b twistSkin(const cv::Mat1b& print, Random& random);

} // namespace ridgemark
