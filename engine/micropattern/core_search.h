#pragma once

#include "engine/micropattern/block_grid.h"

namespace ridgemark {

/// From the centre of a block on the upper ridges to where it meets its partner.
struct RidgeNormal {
    Point from{};
    Point to{};
};

/// The blocks that Equations 2 to 4 compare.
struct CoreBlocks {
    Block core;
    Block left;
    Block right;
    Block above;
};

/// The paper's search for the core of an upright print, step by step, in working pixels.
struct CoreSearch {
    std::vector<RidgeNormal> normals{};
    std::optional<Point> intersection{}; ///< The mean of the points where the normals meet.
    std::optional<CoreBlocks> blocks{};  ///< Empty when no block near the intersection meets the equations.
};

[[nodiscard]] CoreSearch searchForCore(const MicropatternImage& image);

} // namespace ridgemark
