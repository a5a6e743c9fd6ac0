#pragma once

#include "engine/core/progress.h"
#include "engine/identification/lvq/block_pattern.h"

#include <span>

namespace ridgemark {

struct TrainingPattern {
    const BlockPattern* pattern = nullptr;
    std::size_t finger = 0; ///< The class, counted from 0.
};

/// A unit of the hidden layer.
struct LvqUnit {
    std::size_t finger = 0;
    std::size_t origin = 0; ///< The training pattern that it started as.
    BlockVector codebook{};
};

struct UnitResponse {
    std::size_t unit = 0;
    GridFit fit{};
};

/// The network after one round of training, before it grows.
struct TrainingRound {
    std::size_t errors = 0; ///< Training patterns that it misrecognises.
    std::vector<int> unitsPerClass{};

    [[nodiscard]] int units() const;
    bool operator==(const TrainingRound&) const = default;
};

struct LvqNetwork {
    std::vector<LvqUnit> units{};
    std::vector<TrainingRound> rounds{};

    /// Each class's nearest unit, nearest first.
    [[nodiscard]] std::vector<UnitResponse> respond(const BlockPattern& input) const;
};

/// w + rate (x - w): toward the input, or away from it at a negative rate. A unit that moves toward an input also
/// takes from it the blocks that it lacked.
void moveCodebook(BlockVector& codebook, const BlockVector& input, float rate);

struct LvqTraining {
    GridShape shape = gridShapes.back();
    unsigned threads = 0; ///< 0: one per core. The network is the same on any number.
    std::function<void(const TrainingRound&)> onRound{};
};

/// Starts with one unit a class, and adds units until every training pattern is recognised or has one of its own.
[[nodiscard]] LvqNetwork trainLvq(std::span<const TrainingPattern> patterns, const LvqTraining& training,
                                  const Progress& progress = {});

} // namespace ridgemark
