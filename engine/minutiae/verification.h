#pragma once

#include "engine/minutiae/candidates.h"
#include "engine/minutiae/extraction.h"

namespace ridgemark {

/// Tico and Kuosmanen's test, that every branch of a true minutia leaves a window around it, and the tests for
/// breaks, borders and unclear ridges. Gives the reason against each candidate, if there is one.
/// The candidates are in row order.
[[nodiscard]] std::vector<std::optional<Rejection>> verify(const std::vector<MinutiaCandidate>& candidates,
                                                           const RidgeMaps& ridges);

} // namespace ridgemark
