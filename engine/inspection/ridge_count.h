#pragma once

#include "engine/enhancement/ridge_maps.h"

#include <vector>

namespace ridgemark {

struct RidgeCount {
    std::vector<Point> crossings{}; ///< The middle of each ridge, so that the count can be checked.
    bool clear = true;              ///< False if the line passes where the image does not show ridges clearly.
};

/// The ridges that a straight line crosses, without those on which it starts and ends. In working pixels.
[[nodiscard]] RidgeCount countRidges(const RidgeMaps& ridges, Point from, Point to);

} // namespace ridgemark
