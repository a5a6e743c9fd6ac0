#pragma once

#include "engine/core/message.h"

#include <functional>
#include <limits>
#include <vector>

namespace ridgemark {

/// The values that pass, with both ends.
struct Limits {
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
};

/// Measures one figure on an input whose answer is known without the code under test.
struct Check {
    const char* key = ""; ///< For scripts.
    Message title{};      ///< Ends in the unit.
    Limits limits{};
    std::function<double()> measure{};
};

[[nodiscard]] std::vector<Check> fileChecks();
[[nodiscard]] std::vector<Check> stageChecks();
[[nodiscard]] std::vector<Check> methodChecks();

} // namespace ridgemark
