#pragma once

#include "engine/matching/guided/growing_map.h"
#include "engine/matching/match.h"

namespace ridgemark {

/// The neurons that lie on ridges of both prints, each with what the ridges say there.
[[nodiscard]] std::vector<MeshNode> meshOf(const GrowingMap& map, const Lattice& lattice);

/// In square millimetres. Beyond the neurons that won, the prints are laid on each other as the map began.
[[nodiscard]] double overlapOf(const GrowingMap& map, const Lattice& questioned, const Lattice& known);

} // namespace ridgemark
