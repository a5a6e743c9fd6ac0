#pragma once

#include "engine/evaluation/score_reference.h"

#include <QString>

namespace ridgemark {

/// What a score means when it is the outcome of searching this many prints, and not of comparing two.
[[nodiscard]] QString againstStrangers(const ScorePlacement& placement, std::size_t searched);

} // namespace ridgemark
