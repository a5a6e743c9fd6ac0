#include "engine/matching/guided/guided_print.h"

#include <algorithm>

namespace ridgemark {

GuidedPrint::GuidedPrint(PhaseMap ridgePhases, std::vector<Landmark> printLandmarks)
    : phases(std::move(ridgePhases)), landmarks(std::move(printLandmarks)),
      descriptors(describeLandmarks(landmarks, phases)), lattice(phases, landmarks) {}

GuidedPrint prepareGuided(const RidgeMaps& ridges, std::span<const Minutia> minutiae) {
    PhaseMap phases = makePhaseMap(ridges);
    std::vector<Landmark> landmarks = makeLandmarks(minutiae, ridges, phases);
    return {std::move(phases), std::move(landmarks)};
}

GuidedPrint mirrorImage(const GuidedPrint& print) {
    PhaseMap phases = print.phases;
    for (auto row = phases.cells.begin(); row != phases.cells.end(); row += phases.columns) {
        std::reverse(row, row + phases.columns);
    }
    for (PhaseCell& cell : phases.cells) {
        cell.waveX = cv::saturate_cast<std::int8_t>(-cell.waveX);
    }
    const Affine mirror = Affine::mirror(phases.width());
    std::vector<Landmark> landmarks = print.landmarks;
    for (Landmark& landmark : landmarks) {
        landmark.marked = mirror(landmark.marked);
        landmark.position = mirror(landmark.position);
        landmark.heading.x = -landmark.heading.x;
        landmark.rings = samplePatch(phases, landmark.position, ringShape());
    }
    return {std::move(phases), std::move(landmarks)};
}

} // namespace ridgemark
