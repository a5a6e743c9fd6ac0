#pragma once

#include "engine/matching/guided/evidence.h"

namespace ridgemark {

/// What each term is worth, from a logistic fit to same-finger and different-finger pairs.
[[nodiscard]] const Terms& fittedWeights();

/// The weighted sum: the log odds, among the pairs of the fit, that the prints are of one finger.
[[nodiscard]] float weigh(const Terms& terms, const Terms& weights);

/// Keeps the order of the log odds, and is close to them where they are high, but is never negative.
[[nodiscard]] double scoreFrom(double logOdds);

} // namespace ridgemark
