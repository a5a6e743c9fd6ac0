#pragma once

#include "engine/core/angles.h"
#include "engine/matching/match.h"

#include <opencv2/core/mat.hpp>

#include <optional>
#include <span>
#include <vector>

namespace ridgemark {

/// Equation 9 of the SOM paper: scale and turn about the image's centre, then shift. In original pixels.
struct KnownTransform {
    double scale = 1;
    double angle = 0; ///< Radians. Positive is clockwise as seen, because the equation's y runs down the rows.
    Point shift{};

    [[nodiscard]] static KnownTransform affine1() { return {1, radians(5), {5, 5}}; }
    [[nodiscard]] static KnownTransform affine2() { return {1.05, radians(10), {10, 10}}; }

    /// Where each point of an image of this size goes.
    [[nodiscard]] Affine map(cv::Size size) const;
    /// The transformed image, of the same size and type. What the original does not cover takes its border's colour.
    [[nodiscard]] cv::Mat apply(const cv::Mat& image) const;

    bool operator==(const KnownTransform&) const = default;
};

/// Where the neurons of a run should end, when the known print is a transform of the questioned one.
class KnownTruth {
public:
    /// A point nearer than this to the edge has lost part of its patch, so no method could find it.
    static constexpr double margin = 15;

    /// The size is that of the original image.
    KnownTruth(const KnownTransform& transform, cv::Size size) : map_(transform.map(size)), size_(size) {}

    [[nodiscard]] Point positionOf(Point questioned) const { return map_(questioned); }
    /// Whether the point's true position is at least the margin inside the image, so that it counts in the RMSE.
    [[nodiscard]] bool counts(Point questioned) const;

    /// Equation 10, over the pairs that count; empty when none does.
    [[nodiscard]] std::optional<double> rmse(std::span<const Correspondence> pairs) const;
    /// The same after each step of the trace, over the neurons that have an estimate.
    [[nodiscard]] std::vector<std::optional<double>> rmseByStep(const Trace& trace) const;

private:
    Affine map_;
    cv::Size size_;
};

} // namespace ridgemark
