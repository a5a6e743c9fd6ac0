#include "engine/matching/guided/lattice.h"

#include <algorithm>
#include <numeric>

namespace ridgemark {
namespace {

/// The tangent, which is near enough.
float turnBetweenSamples(const RidgePatch& patch, std::size_t first, std::size_t second) {
    const cv::Point2f one(patch.waveX[first], patch.waveY[first]);
    const cv::Point2f other(patch.waveX[second], patch.waveY[second]);
    return std::abs(one.x * other.y - one.y * other.x) / (std::abs(one.dot(other)) + 1e-4F);
}

/// What samplePatch gives for the square shape at a site, read straight from the cells that its samples are centred on.
RidgePatch squarePatch(const PhaseMap& phases, cv::Point site) {
    const cv::Point first =
        (site - cv::Point(1, 1)) * (Lattice::pitch / cellSize) + cv::Point(PhaseMap::margin, PhaseMap::margin);
    std::array<PhaseCell, patchSamples> cells;
    for (int y = 0; y < 4; ++y) {
        const PhaseCell* const row = &phases.cells[std::min(first.y + y, phases.rows - 1) * phases.columns];
        for (int x = 0; x < 4; ++x) {
            cells[4 * y + x] = row[std::min(first.x + x, phases.columns - 1)];
        }
    }
    RidgePatch patch;
    for (std::size_t sample = 0; sample < patchSamples; ++sample) {
        patch.phase[sample] = cells[sample].phase * PhaseCell::phaseUnit;
        patch.waveX[sample] = cells[sample].waveX * PhaseCell::waveUnit;
        patch.waveY[sample] = cells[sample].waveY * PhaseCell::waveUnit;
        patch.clarity[sample] = cells[sample].clarity * PhaseCell::clarityUnit;
    }
    return patch;
}

} // namespace

Lattice::Lattice(const PhaseMap& phases, std::span<const Landmark> landmarks)
    : columns_(phases.columns * cellSize / pitch + 3), rows_(phases.rows * cellSize / pitch + 3),
      sites_(static_cast<std::size_t>(columns_) * rows_) {
    for (std::size_t index = 0; index < landmarks.size(); ++index) {
        std::int32_t& resident = sites_[siteNearest(landmarks[index].position)].landmark;
        if (resident < 0 || landmarks[resident].trust < landmarks[index].trust) {
            resident = static_cast<std::int32_t>(index);
        }
    }
    placeNeurons(phases);
    listNearbyLandmarks(landmarks);
}

void Lattice::listNearbyLandmarks(std::span<const Landmark> landmarks) {
    const cv::Point2f reach(searchRadius, searchRadius);
    const auto forEachSiteNear = [&](const Landmark& landmark, const auto& visit) {
        const cv::Point first = cellOf(siteNearest(landmark.position - reach));
        const cv::Point last = cellOf(siteNearest(landmark.position + reach));
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                visit(row * columns_ + column);
            }
        }
    };
    nearbyStarts_.assign(sites_.size() + 1, 0);
    for (const Landmark& landmark : landmarks) {
        forEachSiteNear(landmark, [&](int site) { ++nearbyStarts_[site]; });
    }
    std::partial_sum(nearbyStarts_.begin(), nearbyStarts_.end(), nearbyStarts_.begin());
    nearby_.resize(nearbyStarts_.back());
    for (std::int32_t index = 0; index < std::ssize(landmarks); ++index) {
        forEachSiteNear(landmarks[index], [&](int site) { nearby_[--nearbyStarts_[site]] = index; });
    }
}

void Lattice::placeNeurons(const PhaseMap& phases) {
    patches_.reserve(sites_.size());
    for (int row = 1; row < rows_ - 1; ++row) {
        for (int site = row * columns_ + 1; site < (row + 1) * columns_ - 1; ++site) {
            const RidgePatch patch = squarePatch(phases, {site - row * columns_, row});
            const auto samplesOnRidges =
                std::ranges::count_if(patch.clarity, [](float clarity) { return clarity > 0; });
            if (samplesOnRidges >= 6 || sites_[site].landmark >= 0) {
                sites_[site].patch = static_cast<std::int32_t>(patches_.size());
                sites_[site].bend = turnBetweenSamples(patch, 0, 15) + turnBetweenSamples(patch, 3, 12);
                patches_.push_back(patch);
            }
        }
    }
    patches_.shrink_to_fit();
}

} // namespace ridgemark
