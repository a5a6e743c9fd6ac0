#include "engine/preparation/adjusted_geometry.h"

#include "engine/core/error.h"

#include <algorithm>
#include <cmath>

namespace ridgemark {
namespace {

cv::Rect2d boundsOfPoints(const Polygon& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

} // namespace

AdjustedGeometry adjustedGeometry(cv::Size original, const std::vector<Adjustment>& adjustments, double magnification) {
    Affine map = Affine::similarity(magnification, 0);
    for (const Adjustment& adjustment : adjustments) {
        if (const auto* rotate = std::get_if<Rotate>(&adjustment)) {
            map = map.then(Affine::similarity(1, rotate->angle));
        } else if (std::holds_alternative<Mirror>(adjustment)) {
            map = map.then(Affine::mirror(1));
        }
    }
    Polygon outline = outlineOf(original);
    std::ranges::transform(outline, outline.begin(), map);
    const cv::Rect2d bounds = boundsOfPoints(outline);
    return {map.then(Affine::translation(Point(-0.5, -0.5) - bounds.tl())),
            {std::max(1, cvRound(bounds.width)), std::max(1, cvRound(bounds.height))}};
}

cv::Rect regionBounds(const Print& print) {
    const cv::Rect whole({}, print.image->pixels.size());
    if (print.region.empty()) {
        return whole;
    }
    const cv::Rect2d bounds = boundsOfPoints(print.region) & cv::Rect2d(whole);
    if (bounds.empty()) {
        throw Error(ErrorKind::Usage, {translatable("Engine", "The region holds no part of the image.")});
    }
    return whole & cv::Rect(cv::Point(cvFloor(bounds.x), cvFloor(bounds.y)),
                            cv::Point(cvCeil(bounds.br().x) + 1, cvCeil(bounds.br().y) + 1));
}

Polygon outlineOf(cv::Size size) {
    const double right = size.width - 0.5;
    const double bottom = size.height - 0.5;
    return {{-0.5, -0.5}, {right, -0.5}, {right, bottom}, {-0.5, bottom}};
}

} // namespace ridgemark
