#pragma once

#include "engine/evaluation/error_rates.h"
#include "engine/evaluation/protocol.h"
#include "engine/workflows/compare_prints.h"
#include "engine/workflows/print_set.h"

namespace ridgemark {

struct ScoredPair {
    ProtocolPair prints;
    /// Empty when the pair cannot be assessed. It then counts with the lowest score, 0.
    std::optional<double> score{};

    bool operator==(const ScoredPair&) const = default;
};

struct PairEvaluation {
    std::vector<std::optional<Message>> cannotAssess; ///< For each print of the set.
    std::vector<ScoredPair> pairs;

    /// Empty unless there are both same-finger and different-finger pairs.
    [[nodiscard]] std::optional<ErrorRates> errorRates() const;
};

/// Compares the pairs that the protocol picks. The result is the same on any number of threads (0: one per core).
[[nodiscard]] PairEvaluation evaluatePairs(const PrintSet& set, Protocol protocol, const CompareOptions& options,
                                           unsigned threads, const Progress& progress = {});

} // namespace ridgemark
