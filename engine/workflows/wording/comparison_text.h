#pragma once

#include "engine/workflows/compare_prints.h"

#include <QStringList>

// What a comparison means, in the same words for the window, the command line and reports.
namespace ridgemark {

/// The one plain sentence: how the score stands against different-finger pairs.
[[nodiscard]] QString againstDifferentFingers(const ScorePlacement& placement);
[[nodiscard]] QString againstSameFinger(const ScorePlacement& placement);
/// Names the data.
[[nodiscard]] QString referenceSource(const ScorePlacement& placement);

} // namespace ridgemark
