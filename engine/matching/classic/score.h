#pragma once

#include "engine/matching/classic/weights.h"

#include <span>

namespace ridgemark {

/// A neuron at the end of a run, with its position measured from the centre of the image.
struct ScoredNeuron {
    Point position;
    Weights weights;
    double similarity = 0;
};

/// A power mean of the similarities, 0 to 1, in which neurons outside the best group that agrees on a placing count 0.
/// The paper's plain mean also rewards neurons that each found a look-alike somewhere on a stranger's finger.
[[nodiscard]] double classicScore(std::span<const ScoredNeuron> neurons);

} // namespace ridgemark
