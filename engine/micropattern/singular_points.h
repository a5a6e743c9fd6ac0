#pragma once

#include "engine/core/pattern_class.h"
#include "engine/enhancement/ridge_maps.h"

#include <optional>
#include <vector>

namespace ridgemark {

struct FlowCore {
    Point position{};
    double opening = 0; ///< The direction in which the ridges leave the recurve: downward on an upright loop.
};

/// What the ridge flow says of the pattern, however the print is turned. In working pixels.
struct SingularPoints {
    std::vector<FlowCore> cores{}; ///< At most two; the one nearer the fingertip is first.
    std::vector<Point> deltas{};   ///< At most two.
    PatternClass pattern = PatternClass::Unknown;
    std::optional<Point> greatestCurvature{}; ///< Empty only when there is hardly any ridge area.
};

[[nodiscard]] SingularPoints findSingularPoints(const RidgeMaps& ridges);

} // namespace ridgemark
