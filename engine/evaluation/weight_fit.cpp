#include "engine/evaluation/weight_fit.h"

#include <opencv2/core.hpp>

namespace ridgemark {
namespace {

using TermVector = cv::Vec<double, termCount>;
using TermMatrix = cv::Matx<double, termCount, termCount>;

constexpr int fittingSteps = 25;
// The share of same-finger pairs whose true map is never found. They must not bend the weights.
constexpr double lostPairShare = 0.003;

} // namespace

Terms fitWeights(std::span<const TrainingPair* const> pairs, Terms start) {
    Terms weights = start;
    for (int step = 0; step < fittingSteps; ++step) {
        // Each weight but the constant has a normal prior of deviation 1.
        TermMatrix curvature = TermMatrix::eye();
        TermVector slope = -TermVector(cv::Vec<float, termCount>(weights.values.data()));
        slope[termCount - 1] = 0;
        for (const TrainingPair* pair : pairs) {
            if (pair->maps.empty()) {
                continue;
            }
            const FinishedMap& best = bestMap(pair->maps, weights);
            const TermVector terms = cv::Vec<float, termCount>(best.evidence.terms.values.data());
            const double chance = 1 / (1 + std::exp(-double{best.logOdds(weights)}));
            const double surprise = pair->mated ? (1 - chance) * chance / (chance + lostPairShare) : -chance;
            slope += pair->importance * surprise * terms;
            curvature += pair->importance * std::max(chance * (1 - chance), std::abs(surprise) / 4) * terms * terms.t();
        }
        const TermVector change = curvature.solve(slope, cv::DECOMP_CHOLESKY);
        for (std::size_t term = 0; term < termCount; ++term) {
            weights.values[term] += static_cast<float>(0.6 * change[static_cast<int>(term)]);
        }
    }
    return weights;
}

} // namespace ridgemark
