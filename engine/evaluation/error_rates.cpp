#include "engine/evaluation/error_rates.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

namespace ridgemark {

double ConfusionMatrix::falseAcceptRate() const {
    return static_cast<double>(falseAccepts) / static_cast<double>(falseAccepts + trueRejects);
}

double ConfusionMatrix::falseRejectRate() const {
    return static_cast<double>(falseRejects) / static_cast<double>(falseRejects + trueAccepts);
}

ErrorRates::ErrorRates(std::vector<double> mated, std::vector<double> nonMated)
    : mated_(std::move(mated)), nonMated_(std::move(nonMated)) {
    std::ranges::sort(mated_);
    std::ranges::sort(nonMated_);
}

ConfusionMatrix ErrorRates::at(double threshold) const {
    const auto rejected = [threshold](const std::vector<double>& scores) {
        return static_cast<std::size_t>(std::ranges::lower_bound(scores, threshold) - scores.begin());
    };
    const std::size_t falseRejects = rejected(mated_);
    const std::size_t trueRejects = rejected(nonMated_);
    return {threshold, mated_.size() - falseRejects, falseRejects, nonMated_.size() - trueRejects, trueRejects};
}

std::vector<ConfusionMatrix> ErrorRates::curve() const {
    std::vector<double> thresholds;
    std::ranges::merge(mated_, nonMated_, std::back_inserter(thresholds));
    thresholds.erase(std::ranges::unique(thresholds).begin(), thresholds.end());
    thresholds.push_back(std::nextafter(thresholds.back(), std::numeric_limits<double>::infinity()));
    std::vector<ConfusionMatrix> points(thresholds.size());
    std::ranges::transform(thresholds, points.begin(), [this](double threshold) { return at(threshold); });
    return points;
}

ConfusionMatrix ErrorRates::atEqualError() const {
    return std::ranges::min(curve(), {}, [](const ConfusionMatrix& point) {
        return std::abs(point.falseAcceptRate() - point.falseRejectRate());
    });
}

ConfusionMatrix ErrorRates::atFalseAcceptRate(double limit) const {
    const std::vector<ConfusionMatrix> points = curve();
    return *std::ranges::find_if(points,
                                 [limit](const ConfusionMatrix& point) { return point.falseAcceptRate() <= limit; });
}

} // namespace ridgemark
