#pragma once

#include "engine/micropattern/block_grid.h"

#include <cstdint>
#include <set>

namespace ridgemark {

/// What can be drawn over a print.
enum class Layer : std::uint8_t {
    RidgeArea,
    Quality,
    Orientation,
    ThinnedRidges,
    CoreBlocks,
    CoreSearch,
    Rejected,
    SingularPoints,
    Minutiae,
    Neurons,
    Estimates,
    Correspondences,
};

using Layers = std::set<Layer>;

} // namespace ridgemark
