#include "engine/matching/guided/lattice.h"

#include <algorithm>

namespace ridgemark {

Lattice::Lattice(const PhaseMap& phases, std::span<const Landmark> landmarks)
    : columns_(phases.columns * cellSize / pitch + 3), rows_(phases.rows * cellSize / pitch + 3),
      sites_(static_cast<std::size_t>(columns_) * rows_) {
    for (std::size_t index = 0; index < landmarks.size(); ++index) {
        std::int32_t& resident = sites_[siteNearest(landmarks[index].position)].landmark;
        if (resident < 0 || landmarks[resident].trust < landmarks[index].trust) {
            resident = static_cast<std::int32_t>(index);
        }
    }
    for (int row = 1; row < rows_ - 1; ++row) {
        for (int site = row * columns_ + 1; site < (row + 1) * columns_ - 1; ++site) {
            const RidgePatch patch = samplePatch(phases, positionOf(site), squareShape());
            const auto samplesOnRidges =
                std::ranges::count_if(patch.clarity, [](float clarity) { return clarity > 0; });
            if (samplesOnRidges >= 6 || sites_[site].landmark >= 0) {
                sites_[site].patch = static_cast<std::int32_t>(patches_.size());
                patches_.push_back(patch);
            }
        }
    }
}

} // namespace ridgemark
