#pragma once

#include "engine/core/progress.h"
#include "engine/matching/guided/evidence.h"

#include <functional>

namespace ridgemark {

/// A map that was grown over the whole overlap.
struct FinishedMap {
    Seed seed;
    Evidence evidence;

    [[nodiscard]] float logOdds(const Terms& weights) const;
};

/// There must be at least one.
[[nodiscard]] const FinishedMap& bestMap(std::span<const FinishedMap> maps, const Terms& weights);

/// Tries every seed briefly, and finishes the maps of the most promising ones.
/// The watcher, if any, sees each map as soon as it has grown.
[[nodiscard]] std::vector<FinishedMap> searchMaps(const GuidedPrint& questioned, const GuidedPrint& known,
                                                  std::span<const MarkPair> pinned, const Progress& progress = {},
                                                  const std::function<void(const GrowingMap&)>& watcher = {});

} // namespace ridgemark
