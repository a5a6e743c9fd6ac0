#pragma once

#include "engine/matching/guided/map_search.h"

namespace ridgemark {

/// The maps that the guided SOM finished for one pair of prints. They do not depend on the weights.
struct TrainingPair {
    std::vector<FinishedMap> maps;
    bool mated = false;
    double importance = 1;
};

/// Logistic regression on each pair's best map, which is chosen again as the weights change.
[[nodiscard]] Terms fitWeights(std::span<const TrainingPair* const> pairs, Terms start);

} // namespace ridgemark
