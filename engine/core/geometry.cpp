#include "engine/core/geometry.h"

#include "engine/core/angles.h"

#include <opencv2/core.hpp>

#include <cmath>

namespace ridgemark {

Affine Affine::translation(Point by) {
    return {.shift = by};
}

Affine Affine::similarity(double scale, double angle, Point centre) {
    const double cosine = scale * std::cos(angle);
    const double sine = scale * std::sin(angle);
    Affine map{.linear = {cosine, sine, -sine, cosine}};
    map.shift = centre - map(centre);
    return map;
}

Affine Affine::mirror(int width) {
    return {.linear = {-1, 0, 0, 1}, .shift = {width - 1.0, 0}};
}

double Affine::mapAngle(double angle) const {
    return angleOf(Affine{.linear = linear}(directionOf(angle)));
}

double Affine::scale() const {
    return std::sqrt(std::abs(cv::determinant(linear)));
}

bool Affine::mirrors() const {
    return cv::determinant(linear) < 0;
}

Affine Affine::inverse() const {
    Affine map{.linear = linear.inv()};
    map.shift = -map(shift);
    return map;
}

Affine Affine::then(const Affine& next) const {
    return {.linear = next.linear * linear, .shift = next(shift)};
}

cv::Matx23d Affine::matrix() const {
    return {linear(0, 0), linear(0, 1), shift.x, linear(1, 0), linear(1, 1), shift.y};
}

} // namespace ridgemark
