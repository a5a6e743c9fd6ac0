#pragma once

#include "engine/casework/examination/results.h"

namespace ridgemark {

/// Packs the comparison's trace. Slow for a long one.
[[nodiscard]] std::shared_ptr<const KeptRun> keepRun(PrintPair prints, MarkedPrint questioned, MarkedPrint known,
                                                     Comparison comparison);

/// The run's comparison with its trace again. Throws Error if that is damaged.
[[nodiscard]] Comparison wholeComparison(const KeptRun& run);

} // namespace ridgemark
