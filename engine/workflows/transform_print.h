#pragma once

#include "engine/core/print.h"
#include "engine/evaluation/known_transform.h"

namespace ridgemark {

/// The known print of a known-transform run. Pass the scale that the original was analysed at: the copy keeps it, so
/// that the transform's own change of scale is left for the matcher to find.
[[nodiscard]] Print transformPrint(const Print& original, const Scale& scale, const KnownTransform& transform);

} // namespace ridgemark
