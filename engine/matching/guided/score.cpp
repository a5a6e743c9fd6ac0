#include "engine/matching/guided/score.h"

#include <numeric>

namespace ridgemark {

float weigh(const Terms& terms, const Terms& weights) {
    return std::inner_product(terms.values.begin(), terms.values.end(), weights.values.begin(), 0.0F);
}

double scoreFrom(double logOdds) {
    return std::max(logOdds, 0.0) + std::log1p(std::exp(-std::abs(logOdds)));
}

} // namespace ridgemark
