#pragma once

#include "engine/identification/lvq/lvq_network.h"
#include "engine/workflows/print_set.h"

namespace ridgemark {

struct Recognition {
    std::size_t recognised = 0;
    std::size_t tested = 0;

    /// Empty when nothing was left to test.
    [[nodiscard]] std::optional<double> rate() const;
};

/// One column of the LVQ paper's Table 1, and one row of its Table 2.
struct GridEvaluation {
    GridShape shape{};
    /// Trained on each finger's first print, and on its first two; tested on the others.
    std::array<Recognition, 2> recognition{};
    TrainingRound trainedOnAll{};
};

struct ReadingEvaluation {
    LvqReading reading = LvqReading::Tolerant;
    std::size_t withoutCore = 0; ///< Prints whose point of greatest curvature stood in.
    std::vector<GridEvaluation> grids{};
};

struct LvqEvaluation {
    std::vector<std::optional<Message>> cannotAssess{}; ///< For each print of the set. Testing one is an error.
    QStringList labels{};                               ///< By class.
    std::vector<ReadingEvaluation> readings{};
};

struct LvqExperiment {
    std::vector<LvqReading> readings{LvqReading::Tolerant, LvqReading::Published};
    std::vector<GridShape> shapes{gridShapes.begin(), gridShapes.end()};
    unsigned threads = 0; ///< 0: one per core. The result is the same on any number.
};

[[nodiscard]] LvqEvaluation evaluateLvq(const PrintSet& set, const LvqExperiment& experiment,
                                        const Progress& progress = {});

} // namespace ridgemark
