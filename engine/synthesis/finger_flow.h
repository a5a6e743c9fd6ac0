#pragma once

#include "engine/core/pattern_class.h"
#include "engine/core/random.h"

#include <vector>

namespace ridgemark {

inline constexpr int fingerWidth = 512;
inline constexpr int fingerHeight = 608;

/// The direction and spacing of a made-up finger's ridges, in the finger's pixels.
class FingerFlow {
public:
    FingerFlow(PatternClass pattern, Random& random);

    /// Any angle that lies along the ridges.
    [[nodiscard]] double orientationAt(Point position) const;
    [[nodiscard]] double periodAt(Point position) const;
    /// The upper one is first.
    [[nodiscard]] const std::vector<Point>& cores() const { return cores_; }
    [[nodiscard]] const std::vector<Point>& deltas() const { return deltas_; }

private:
    Point centre_;
    double domeHalfWidth_;
    double domeStrength_;
    double period_;
    double twist_ = 0;     ///< Turns the flow near the centre: a loop's slant, a whorl's spiral.
    double opening_ = 0;   ///< The direction in which a loop's ridges leave its core.
    double hairpin_ = 0;   ///< Draws the sides of a loop parallel; the model alone would spread them like a fan.
    double humpSlope_ = 0; ///< Of an arch.
    std::vector<Point> cores_;
    std::vector<Point> deltas_;
};

} // namespace ridgemark
