#pragma once

#include "engine/core/geometry.h"

#include <cmath>
#include <numbers>

// Angles are radians from the +x axis, counter-clockwise as the image is seen, as in ISO/IEC 19794-2.
// A direction lies in [0, 2 pi); an orientation, which has no arrowhead, lies in [0, pi).
namespace ridgemark {

inline constexpr double pi = std::numbers::pi;

[[nodiscard]] constexpr double radians(double angleDegrees) {
    return angleDegrees * pi / 180;
}

[[nodiscard]] constexpr double degrees(double angleRadians) {
    return angleRadians * 180 / pi;
}

/// Into [0, period).
[[nodiscard]] inline double wrapAngle(double angle, double period = 2 * pi) {
    const double wrapped = angle - period * std::floor(angle / period);
    return wrapped < period ? wrapped : 0;
}

/// The shortest turn that takes one angle to the other, within half a period.
[[nodiscard]] inline double turnBetween(double from, double to, double period = 2 * pi) {
    return wrapAngle(to - from + period / 2, period) - period / 2;
}

/// The unit vector in pixel coordinates.
[[nodiscard]] inline Point directionOf(double angle) {
    return {std::cos(angle), -std::sin(angle)};
}

[[nodiscard]] inline double angleOf(Point vector) {
    return wrapAngle(std::atan2(-vector.y, vector.x));
}

} // namespace ridgemark
