#pragma once

#include <opencv2/core/mat.hpp>

#include <optional>

namespace ridgemark {

struct RidgeSpacing {
    double period = 0; ///< In pixels.
    /// Ridges of this period run in many directions, as a finger's do and a ruler's or a form's lines do not.
    bool firm = false;
};

/// Finds periods from 3.5 to 70 pixels in an image of any depth and colour, looking only until it is sure.
/// A period that is expected needs less evidence.
[[nodiscard]] std::optional<RidgeSpacing> measureRidgeSpacing(const cv::Mat& pixels,
                                                              std::optional<double> expectedPeriod = {});

/// The median period over the whole print, where the first measure may have met only its finer or wider ridges.
[[nodiscard]] double refineRidgePeriod(const cv::Mat& pixels, double period);

} // namespace ridgemark
