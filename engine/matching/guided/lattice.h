#pragma once

#include "engine/matching/guided/landmark.h"

namespace ridgemark {

/// Where a print's neurons sit: a square lattice over its ridge area. Sites are numbered row by row, and the
/// outermost ones are empty, so that every neuron has eight neighbouring sites.
class Lattice {
public:
    static constexpr int pitch = 3 * cellSize;
    static constexpr float searchRadius = 18;

    struct Site {
        std::int32_t patch = -1;    ///< Negative where there is no neuron.
        std::int32_t landmark = -1; ///< The most trusted one that is nearest to this site, if any is.
        float bend = 0; ///< How far the ridges turn across the patch, in radians, summed over its diagonals.
    };

    Lattice() = default;
    Lattice(const PhaseMap& phases, std::span<const Landmark> landmarks);

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int siteCount() const { return static_cast<int>(sites_.size()); }
    [[nodiscard]] std::size_t neuronCount() const { return patches_.size(); }
    [[nodiscard]] const Site& operator[](int site) const { return sites_[site]; }
    [[nodiscard]] const RidgePatch& patch(int site) const { return patches_[sites_[site].patch]; }
    [[nodiscard]] cv::Point cellOf(int site) const { return {site % columns_, site / columns_}; }
    [[nodiscard]] cv::Point2f positionOf(int site) const {
        return cv::Point2f(cellOf(site) * pitch) + cv::Point2f(origin, origin);
    }
    /// The landmarks that may lie within the search radius of a position.
    [[nodiscard]] std::span<const std::int32_t> landmarksNear(cv::Point2f position) const {
        const int site = siteNearest(position);
        return {nearby_.begin() + nearbyStarts_[site], nearby_.begin() + nearbyStarts_[site + 1]};
    }
    /// Never one of the outermost sites.
    [[nodiscard]] int siteNearest(cv::Point2f position) const { return siteWithin(position, 1); }
    [[nodiscard]] bool hasNeuronAt(cv::Point2f position) const { return sites_[siteWithin(position, 0)].patch >= 0; }

private:
    [[nodiscard]] int siteWithin(cv::Point2f position, int margin) const {
        const cv::Point cell = (position - cv::Point2f(origin, origin)) * (1.0F / pitch);
        return std::clamp(cell.y, margin, rows_ - 1 - margin) * columns_ +
               std::clamp(cell.x, margin, columns_ - 1 - margin);
    }
    void placeNeurons(const PhaseMap& phases);
    void listNearbyLandmarks(std::span<const Landmark> landmarks);

    // Puts a neuron's samples on cell centres.
    static constexpr float origin = 2 * cellSize - 0.5F - pitch;

    int columns_ = 0;
    int rows_ = 0;
    std::vector<Site> sites_;
    std::vector<RidgePatch> patches_;
    std::vector<std::int32_t> nearby_; ///< Site by site.
    std::vector<std::int32_t> nearbyStarts_;
};

} // namespace ridgemark
