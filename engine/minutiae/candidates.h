#pragma once

#include "engine/core/marks.h"

#include <opencv2/core/mat.hpp>

#include <vector>

namespace ridgemark {

/// A thinned ridge, followed from a candidate until something stops it or it has gone far enough.
struct Branch {
    cv::Point end;
    double length = 0;
    std::optional<MinutiaType> stoppedBy{};
};

struct MinutiaCandidate {
    Minutia minutia;
    std::vector<Branch> branches;
};

/// Every pixel of the thinned image with a crossing number of 1 or 3, with its branches and its direction.
[[nodiscard]] std::vector<MinutiaCandidate> findCandidates(const cv::Mat1b& thinned);

} // namespace ridgemark
