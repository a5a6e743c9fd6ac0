#pragma once

#include "engine/core/adjustment.h"

#include <opencv2/core/mat.hpp>

#include <optional>

namespace ridgemark {

/// The value that stands for white: 255, or for 16-bit samples the top of the bits in use, such as 4095.
[[nodiscard]] double whiteLevel(const cv::Mat& original);

/// Turns an image, or any part or reduction of it, into grey from 0 to 1.
class GreyConversion {
public:
    /// With no channel chosen it takes luminance, unless ink and paper differ mainly in hue.
    GreyConversion(const cv::Mat& original, std::optional<Channel> channel);

    [[nodiscard]] cv::Mat1f operator()(const cv::Mat& pixels) const;

private:
    double white_;
    cv::Matx14d mix_; ///< The weights of red, green and blue, and an offset.
};

} // namespace ridgemark
