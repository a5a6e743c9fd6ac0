#include "engine/matching/guided/score.h"

#include <numeric>

namespace ridgemark {

const Terms& fittedWeights() {
    // In the order of Term. `ridgemark calibrate` prints them.
    static constexpr Terms weights{
        {0.25F, -2.0F, 0.55F, 2.9F, -1.6F, -1.0F, 1.2F, 0.5F, 0.5F, -1.5F, 1.2F, -1.0F, -2.0F}};
    return weights;
}

float weigh(const Terms& terms, const Terms& weights) {
    return std::inner_product(terms.values.begin(), terms.values.end(), weights.values.begin(), 0.0F);
}

double scoreFrom(double logOdds) {
    return std::max(logOdds, 0.0) + std::log1p(std::exp(-std::abs(logOdds)));
}

} // namespace ridgemark
