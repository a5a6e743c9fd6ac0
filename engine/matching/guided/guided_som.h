#pragma once

#include "engine/core/progress.h"
#include "engine/matching/guided/guided_options.h"
#include "engine/matching/guided/guided_print.h"
#include "engine/matching/match.h"

namespace ridgemark {

/// Grows self-organising maps from proposed correspondences, and scores the best. The result is in working pixels.
[[nodiscard]] Match matchGuided(const GuidedPrint& questioned, const GuidedPrint& known, const GuidedOptions& options,
                                bool recordTrace, const Progress& progress = {});

} // namespace ridgemark
