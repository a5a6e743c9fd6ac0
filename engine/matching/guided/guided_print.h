#pragma once

#include "engine/matching/guided/descriptor.h"
#include "engine/matching/guided/lattice.h"

namespace ridgemark {

/// All that the guided SOM needs of one print, in working pixels. The last two members follow from the first two.
struct GuidedPrint {
    PhaseMap phases;
    std::vector<Landmark> landmarks;
    std::vector<Descriptor> descriptors; ///< One for each landmark.
    Lattice lattice;

    GuidedPrint() = default;
    GuidedPrint(PhaseMap ridgePhases, std::vector<Landmark> printLandmarks);
};

/// The minutiae are the print's final ones, in working pixels.
[[nodiscard]] GuidedPrint prepareGuided(const RidgeMaps& ridges, std::span<const Minutia> minutiae);

/// Left to right, within the width of its phase map.
[[nodiscard]] GuidedPrint mirrorImage(const GuidedPrint& print);

} // namespace ridgemark
