#pragma once

#include <opencv2/core/mat.hpp>

namespace ridgemark {

/// A Gaussian mean that takes everything beyond the edge as zero.
[[nodiscard]] cv::Mat blurred(const cv::Mat& values, double sigma);

/// A Gaussian mean that takes the image as mirrored at its edge.
[[nodiscard]] cv::Mat1f localMean(const cv::Mat1f& values, double sigma);

/// Bilinear, between grids that cover the same area.
[[nodiscard]] cv::Mat1f enlarged(const cv::Mat1f& values, int factor);

/// The mean of each square of this side.
[[nodiscard]] cv::Mat1f reduced(const cv::Mat1f& values, int factor);

/// The value that this share of the values lies below, counting only where the mask, if any, is set.
[[nodiscard]] float quantile(const cv::Mat1f& values, double share, const cv::Mat1b& mask = {});

} // namespace ridgemark
