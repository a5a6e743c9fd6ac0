#pragma once

#include <opencv2/core/types.hpp>

#include <vector>

namespace ridgemark {

/// Pixels, with x to the right, y downwards and pixel centres at whole numbers.
using Point = cv::Point2d;
using Polygon = std::vector<Point>;

/// Maps one pixel frame to another.
struct Affine {
    cv::Matx22d linear = cv::Matx22d::eye();
    Point shift{};

    [[nodiscard]] static Affine translation(Point by);
    /// Scales and turns (counter-clockwise as seen) about a centre that stays in place.
    [[nodiscard]] static Affine similarity(double scale, double angle, Point centre = {});
    /// Left to right, within an image of this width.
    [[nodiscard]] static Affine mirror(int width);

    [[nodiscard]] Point operator()(Point point) const {
        return {linear(0, 0) * point.x + linear(0, 1) * point.y + shift.x,
                linear(1, 0) * point.x + linear(1, 1) * point.y + shift.y};
    }
    [[nodiscard]] double mapAngle(double angle) const;
    /// How much a length grows, averaged over directions.
    [[nodiscard]] double scale() const;
    [[nodiscard]] bool mirrors() const;
    [[nodiscard]] Affine inverse() const;
    /// This map followed by the next.
    [[nodiscard]] Affine then(const Affine& next) const;
    /// The form that cv::warpAffine takes.
    [[nodiscard]] cv::Matx23d matrix() const;

    bool operator==(const Affine&) const = default;
};

[[nodiscard]] inline double distance(Point a, Point b) {
    return cv::norm(a - b);
}

[[nodiscard]] inline Point centreOf(cv::Size size) {
    return {(size.width - 1) / 2.0, (size.height - 1) / 2.0};
}

} // namespace ridgemark
