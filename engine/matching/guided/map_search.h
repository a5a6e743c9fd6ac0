#pragma once

#include "engine/core/progress.h"
#include "engine/matching/guided/evidence.h"

#include <functional>

namespace ridgemark {

/// A map that was grown over the whole overlap.
struct FinishedMap {
    Seed seed;
    Evidence evidence;
    float logOdds = 0;
};

/// Tries every seed briefly, and finishes the maps of the most promising ones; the best comes first.
/// The watcher, if any, sees each map as soon as it has grown.
[[nodiscard]] std::vector<FinishedMap> searchMaps(const GuidedPrint& questioned, const GuidedPrint& known,
                                                  std::span<const MarkPair> pinned, const Progress& progress = {},
                                                  const std::function<void(const GrowingMap&)>& watcher = {});

} // namespace ridgemark
