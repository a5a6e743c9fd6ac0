#pragma once

#include "engine/evaluation/known_transform.h"

namespace ridgemark {

/// How well a run found a known transform: one half of a row of the SOM paper's Table 2.
struct Registration {
    double rmse = 0;        ///< In original pixels.
    double similarity = 0;  ///< The mean over every pair, whether it counts or not.
    std::size_t points = 0; ///< Those that count in the RMSE.

    bool operator==(const Registration&) const = default;
};

/// Empty when no pair counts.
[[nodiscard]] std::optional<Registration> measureRegistration(const Match& match, const KnownTruth& truth);

struct Statistic {
    double mean = 0;
    double deviation = 0; ///< The sample's, as in Table 2; 0 for one value.
};

struct RegistrationSummary {
    Statistic rmse;
    Statistic similarity;
};

/// One run for each print of a set; empty where a print gave none.
using Registrations = std::vector<std::optional<Registration>>;

/// The last two rows of Table 2. Empty when no print gave a run.
[[nodiscard]] std::optional<RegistrationSummary> summarise(const Registrations& runs);

} // namespace ridgemark
