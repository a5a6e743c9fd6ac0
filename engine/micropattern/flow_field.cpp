#include "engine/micropattern/flow_field.h"

#include "engine/core/angles.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <complex>

namespace ridgemark {
namespace {

/// Quality is low at every core, where ridges curve too tightly for the filters, so it cannot be the only weight.
constexpr double unclearWeight = 0.2;

using FlowVector = std::complex<double>;

FlowVector flowVector(const cv::Vec2f& cell) {
    return {cell[0], cell[1]};
}

cv::Mat1b convexOutline(const cv::Mat1b& area) {
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(area, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
    std::vector<cv::Point> corners;
    for (const std::vector<cv::Point>& contour : contours) {
        corners.insert(corners.end(), contour.begin(), contour.end());
    }
    cv::Mat1b outline(area.size(), 0);
    if (!corners.empty()) {
        std::vector<cv::Point> hull;
        cv::convexHull(corners, hull);
        cv::fillConvexPoly(outline, hull, 255);
    }
    return outline;
}

/// Where the vector, taken as linear over a triangle of cells, vanishes with this index.
std::optional<Point> zeroWithin(const cv::Mat2f& vectors, const std::array<cv::Point, 3>& counterClockwise,
                                FlowIndex index) {
    Point weighted;
    double total = 0;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const cv::Vec2f& next = vectors(counterClockwise[(corner + 1) % 3]);
        const cv::Vec2f& last = vectors(counterClockwise[(corner + 2) % 3]);
        const double weight = static_cast<int>(index) * Point(next[0], next[1]).cross(Point(last[0], last[1]));
        if (weight <= 0) {
            return std::nullopt;
        }
        weighted += cellCentre(counterClockwise[corner].x, counterClockwise[corner].y) * weight;
        total += weight;
    }
    return weighted / total;
}

} // namespace

FlowField::FlowField(const RidgeMaps& ridges) : clarity_(ridges.area.size(), 0), outline_(convexOutline(ridges.area)) {
    ridges.quality.copyTo(clarity_, ridges.area);
    cv::Mat1f weights(clarity_.size(), 0);
    cv::add(clarity_, unclearWeight, weights, outline_);
    std::array<cv::Mat, 2> parts;
    cv::polarToCart(weights, ridges.orientation * 2, parts[0], parts[1]);
    cv::merge(parts.data(), parts.size(), vectors_);
}

FlowField FlowField::smoothed(double sigmaPixels) const {
    FlowField field = *this;
    field.vectors_ = cv::Mat2f();
    const double sigma = sigmaPixels / cellSize;
    const int side = 2 * cvCeil(2.5 * sigma) + 1;
    cv::GaussianBlur(vectors_, field.vectors_, {side, side}, sigma, sigma, cv::BORDER_CONSTANT);
    return field;
}

std::vector<Point> FlowField::singularities(FlowIndex index) const {
    std::vector<Point> found;
    for (int y = 0; y + 1 < vectors_.rows; ++y) {
        for (int x = 0; x + 1 < vectors_.cols; ++x) {
            if (outline_(y, x) == 0) {
                continue;
            }
            for (const std::array<cv::Point, 3>& triangle :
                 {std::array<cv::Point, 3>{{{x, y}, {x, y + 1}, {x + 1, y + 1}}},
                  std::array<cv::Point, 3>{{{x, y}, {x + 1, y + 1}, {x + 1, y}}}}) {
                if (const std::optional<Point> zero = zeroWithin(vectors_, triangle, index)) {
                    found.push_back(*zero);
                }
            }
        }
    }
    return found;
}

// At bearing b from an ideal core that opens toward a, the doubled orientation is a + b; at a delta it is a - b.
FlowSymmetry FlowField::symmetryAround(Point centre, FlowIndex index, double innerRadius, double outerRadius) const {
    const cv::Point middle = centre / cellSize;
    const int reach = cvCeil(outerRadius / cellSize) + 1;
    FlowVector response;
    double totalWeight = 0;
    int cells = 0;
    double totalClarity = 0;
    for (int y = middle.y - reach; y <= middle.y + reach; ++y) {
        for (int x = middle.x - reach; x <= middle.x + reach; ++x) {
            const Point offset = cellCentre(x, y) - centre;
            const double radius = cv::norm(offset);
            if (radius < innerRadius || radius > outerRadius) {
                continue;
            }
            ++cells;
            if (cv::Rect({}, outline_.size()).contains({x, y}) && outline_(y, x) != 0) {
                totalClarity += clarity_(y, x);
                const FlowVector vector = flowVector(vectors_(y, x));
                response += vector * FlowVector(offset.x, static_cast<int>(index) * offset.y) / radius;
                totalWeight += std::sqrt(std::norm(vector));
            }
        }
    }
    if (totalWeight <= 0) {
        return {};
    }
    return {.strength = std::abs(response) / totalWeight,
            .clarity = totalClarity / cells,
            .angle = wrapAngle(std::arg(response))};
}

// The complex derivative is large at a core and zero at a delta.
std::optional<Point> FlowField::sharpestRecurve() const {
    // Near the edge of the area the smoothed vectors shrink, which would pass for bending.
    constexpr int edgeCells = 6;
    cv::Mat1b interior;
    cv::erode(outline_, interior, cv::Mat1b::ones(2 * edgeCells + 1, 2 * edgeCells + 1), {-1, -1}, 1,
              cv::BORDER_CONSTANT, 0);
    std::optional<Point> sharpest;
    double greatest = 0;
    for (int y = 1; y + 1 < vectors_.rows; ++y) {
        for (int x = 1; x + 1 < vectors_.cols; ++x) {
            if (interior(y, x) == 0) {
                continue;
            }
            const cv::Vec2f rightward = vectors_(y, x + 1) - vectors_(y, x - 1);
            const cv::Vec2f upward = vectors_(y - 1, x) - vectors_(y + 1, x);
            const double bend = std::norm(FlowVector(rightward[0] + upward[1], rightward[1] - upward[0]));
            if (bend > greatest) {
                greatest = bend;
                sharpest = cellCentre(x, y);
            }
        }
    }
    return sharpest;
}

} // namespace ridgemark
