#pragma once

#include "engine/core/marks.h"

#include <opencv2/core/mat.hpp>

namespace ridgemark {

/// Recall, when true minutiae are counted against found ones; precision, the other way round.
struct MinutiaTally {
    int paired = 0;
    int total = 0;

    /// Counts the minutiae on the mask, and those with a partner of their own within 0.5 mm and 30 degrees. At 500 ppi.
    void add(const std::vector<Minutia>& minutiae, std::vector<Minutia> partners, const cv::Mat1b& mask);

    [[nodiscard]] double share() const { return static_cast<double>(paired) / total; }
};

/// Near the edge of contact nobody can tell a ridge that ends from one that lifts off.
[[nodiscard]] cv::Mat1b awayFromTheEdge(const cv::Mat1b& contact);

} // namespace ridgemark
