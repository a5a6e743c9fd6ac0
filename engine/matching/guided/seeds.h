#pragma once

#include "engine/core/progress.h"
#include "engine/matching/guided/guided_print.h"

namespace ridgemark {

/// A guess at one correspondence, from which a map can grow.
struct Seed {
    cv::Point2f questioned;
    LocalMap map;
    float rating = 0;
    float phaseOffset = 0; ///< Half a turn for the guess that one print's ridges are the other's valleys.
};

/// The most promising pairs of landmarks, best first.
[[nodiscard]] std::vector<Seed> proposeSeeds(const GuidedPrint& questioned, const GuidedPrint& known,
                                             const Progress& progress);

/// Pairs whose marks are gone, or outside a region, give none.
[[nodiscard]] std::vector<Seed> pinnedSeeds(const GuidedPrint& questioned, const GuidedPrint& known,
                                            std::span<const MarkPair> pinned);

} // namespace ridgemark
