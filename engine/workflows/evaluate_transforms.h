#pragma once

#include "engine/evaluation/registration.h"
#include "engine/workflows/compare_prints.h"
#include "engine/workflows/print_set.h"

namespace ridgemark {

/// The runs on Affine-1 with one parameter of the classic SOM at this value.
struct SweepPoint {
    double value = 0;
    Registrations runs{};
};

/// The experiment of the SOM paper's section 3.1.
struct TransformEvaluation {
    std::vector<std::optional<Message>> cannotAssess{}; ///< For each print of the set.
    Registrations affine1{};
    Registrations affine2{};
    std::vector<SweepPoint> learningRates{};       ///< L, from 0.99 to 1.
    std::vector<SweepPoint> neighbourhoodDecays{}; ///< a, from 0.1 to 1.
};

/// Compares each print with its own two transforms, and with the sweep also tries the paper's ranges of L and a.
/// The result is the same on any number of threads (0: one per core).
[[nodiscard]] TransformEvaluation evaluateTransforms(const PrintSet& set, const CompareOptions& options, bool sweep,
                                                     unsigned threads, const Progress& progress = {});

} // namespace ridgemark
