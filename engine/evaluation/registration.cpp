#include "engine/evaluation/registration.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ridgemark {
namespace {

Statistic statisticOf(std::span<const double> values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {mean, std::sqrt(squares / std::max(1.0, count - 1))};
}

} // namespace

std::optional<Registration> measureRegistration(const Match& match, const KnownTruth& truth) {
    const std::optional<double> rmse = truth.rmse(match.pairs);
    if (!rmse) {
        return std::nullopt;
    }
    Registration registration{*rmse};
    for (const Correspondence& pair : match.pairs) {
        registration.similarity += pair.similarity / static_cast<double>(match.pairs.size());
        registration.points += truth.counts(pair.questioned) ? 1 : 0;
    }
    return registration;
}

std::optional<RegistrationSummary> summarise(const Registrations& runs) {
    std::vector<double> errors;
    std::vector<double> similarities;
    for (const std::optional<Registration>& run : runs) {
        if (run) {
            errors.push_back(run->rmse);
            similarities.push_back(run->similarity);
        }
    }
    if (errors.empty()) {
        return std::nullopt;
    }
    return RegistrationSummary{statisticOf(errors), statisticOf(similarities)};
}

} // namespace ridgemark
