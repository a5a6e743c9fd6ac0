#pragma once

#include <cstddef>
#include <vector>

namespace ridgemark {

/// What happens when every pair that scores at least the threshold is accepted.
struct ConfusionMatrix {
    double threshold = 0;
    std::size_t trueAccepts = 0;
    std::size_t falseRejects = 0;
    std::size_t falseAccepts = 0;
    std::size_t trueRejects = 0;

    /// FAR, also called FMR: the share of different-finger pairs that are accepted.
    [[nodiscard]] double falseAcceptRate() const;
    /// FRR, also called FNMR: the share of same-finger pairs that are rejected.
    [[nodiscard]] double falseRejectRate() const;
    [[nodiscard]] double meanErrorRate() const { return (falseAcceptRate() + falseRejectRate()) / 2; }

    bool operator==(const ConfusionMatrix&) const = default;
};

/// Equation 11 of the SOM paper, at any threshold.
class ErrorRates {
public:
    /// The scores of same-finger and of different-finger pairs. Neither list may be empty.
    ErrorRates(std::vector<double> mated, std::vector<double> nonMated);

    [[nodiscard]] ConfusionMatrix at(double threshold) const;
    /// At each distinct score, rising, and then just above the highest.
    [[nodiscard]] std::vector<ConfusionMatrix> curve() const;
    /// Where FAR and FRR are closest. Its mean error rate is the EER.
    [[nodiscard]] ConfusionMatrix atEqualError() const;
    /// The lowest threshold whose FAR is no more than this.
    [[nodiscard]] ConfusionMatrix atFalseAcceptRate(double limit) const;

private:
    std::vector<double> mated_; ///< Both are sorted.
    std::vector<double> nonMated_;
};

} // namespace ridgemark
