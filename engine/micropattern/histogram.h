#pragma once

#include <opencv2/core/mat.hpp>

#include <optional>

namespace ridgemark {

/// The side of a block, in pixels at 200 ppi.
inline constexpr int blockSide = 8;

/// How many 2 x 2 windows show an edge in each direction: the paper's h1 to h4.
struct MicropatternHistogram {
    int horizontal = 0; ///< Type I, 0 degrees.
    int rising = 0;     ///< Type II, 45 degrees.
    int vertical = 0;   ///< Type III, 90 degrees.
    int falling = 0;    ///< Type IV, 135 degrees.

    [[nodiscard]] int total() const { return horizontal + rising + vertical + falling; }

    bool operator==(const MicropatternHistogram&) const = default;
};

/// Counts the windows whose top-left pixel is in the block with this top-left pixel, and that lie within the image.
[[nodiscard]] MicropatternHistogram countMicropatterns(const cv::Mat1b& binary, cv::Point corner);

/// The paper's Equation 1, a plain weighted mean. It is wrong for near-horizontal ridges.
[[nodiscard]] std::optional<double> weightedMeanOrientation(const MicropatternHistogram& histogram);

/// The mean of the doubled angles, which is right in every direction. Empty when no direction prevails.
[[nodiscard]] std::optional<double> blockOrientation(const MicropatternHistogram& histogram);

} // namespace ridgemark
