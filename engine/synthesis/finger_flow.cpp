#include "engine/synthesis/finger_flow.h"

#include <algorithm>
#include <complex>

namespace ridgemark {
namespace {

/// Ridges run straight across at the crease of the joint, and below it.
constexpr double jointY = 570;
constexpr double twistReach = 110;
constexpr double hairpinReach = 90;
constexpr double humpHalfWidth = 75;

/// With the origin in the middle of the joint, and y upward.
std::complex<double> aboveJoint(Point position) {
    return {position.x - fingerWidth / 2.0, std::max(jointY - position.y, 0.0)};
}

double bell(double offset, double reach) {
    return std::exp(-offset * offset / (2 * reach * reach));
}

Point randomOffset(Random& random, Point least, Point most) {
    return {random.uniform(least.x, most.x), random.uniform(least.y, most.y)};
}

} // namespace

FingerFlow::FingerFlow(PatternClass pattern, Random& random)
    : centre_(Point(fingerWidth, fingerHeight) / 2 + randomOffset(random, {-15, -35}, {15, 5})),
      domeHalfWidth_(random.uniform(290, 360)), domeStrength_(random.uniform(1.0, 1.4)),
      period_(random.uniform(8.6, 10.2)) {
    if (pattern == PatternClass::Whorl) {
        const Point toUpperCore = randomOffset(random, {-10, -34}, {10, -10});
        cores_ = {centre_ + toUpperCore, centre_ - toUpperCore};
        deltas_ = {centre_ + randomOffset(random, {-175, 100}, {-115, 160}),
                   centre_ + randomOffset(random, {115, 100}, {175, 160})};
        twist_ = radians(random.uniform(-14, 14));
    } else if (pattern == PatternClass::Arch) {
        humpSlope_ = random.uniform(0.7, 1.5);
    } else {
        const double deltaSide = pattern == PatternClass::LeftLoop ? 1 : -1;
        const Point toDelta = directionOf(radians(-90 + deltaSide * random.uniform(28, 45)));
        cores_ = {centre_};
        deltas_ = {centre_ + toDelta * random.uniform(105, 200)};
        // Just beside a core, on its right, the ridges lie at half the angle at which the loop opens.
        opening_ = radians(-90 - deltaSide * random.uniform(12, 35));
        twist_ = turnBetween(orientationAt(centre_ + Point(1, 0)), opening_ / 2, pi);
        hairpin_ = random.uniform(0.35, 0.5);
    }
}

// The zero-pole model of Sherlock and Monro, with Huckemann, Hotz and Munk's dome and reflection in the joint.
double FingerFlow::orientationAt(Point position) const {
    const std::complex<double> z = aboveJoint(position);
    const auto withReflection = [z](Point singular) {
        return (z - aboveJoint(singular)) * (z - std::conj(aboveJoint(singular)));
    };
    std::complex<double> doubled = 1;
    for (const Point& core : cores_) {
        doubled *= withReflection(core);
    }
    for (const Point& delta : deltas_) {
        doubled *= std::conj(withReflection(delta));
    }
    const double dome = domeStrength_ * std::arg(domeHalfWidth_ * domeHalfWidth_ - z * z);
    const Point offset = position - centre_;
    const double hump = -humpSlope_ * offset.x / humpHalfWidth * bell(offset.x, humpHalfWidth) * bell(offset.y, 120);
    const double radius = cv::norm(offset);
    const double pinch = hairpin_ * directionOf(opening_).cross(offset) / (radius + 1) * bell(radius, hairpinReach);
    return std::arg(doubled) / 2 + dome + std::atan(hump) + pinch + twist_ * bell(radius, twistReach);
}

// Ridges are finer toward the fingertip, and coarser toward the joint.
double FingerFlow::periodAt(Point position) const {
    return period_ * (1 + 0.2 * (position.y - centre_.y) / fingerHeight);
}

} // namespace ridgemark
