#pragma once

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
    BlockDifferences,
    CoreSearch,
    Rejected,
    SingularPoints,
    Minutiae,
    Confidence,
    Pairs,
    Neurons,
    Estimates,
    Correspondences,
    Disagreements,
    Agreement,
    Mesh,
};

using Layers = std::set<Layer>;

} // namespace ridgemark
