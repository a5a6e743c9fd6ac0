#pragma once

#include "engine/workflows/compare_prints.h"

#include <QStringList>

// What a comparison means, in the same words for the window, the command line and reports.
namespace ridgemark {

/// The counts and areas behind the score, one to a line.
[[nodiscard]] QStringList findingsText(const Comparison& comparison);
/// Goes with those, and with the pairs. Empty when no different-finger reference pair scored as high.
[[nodiscard]] QString cautionOnPairs(const Comparison& comparison);

/// The one plain sentence: how the score stands against different-finger pairs.
[[nodiscard]] QString againstDifferentFingers(const ScorePlacement& placement);
[[nodiscard]] QString againstSameFinger(const ScorePlacement& placement);
/// Names the data.
[[nodiscard]] QString referenceSource(const ScorePlacement& placement);

} // namespace ridgemark
