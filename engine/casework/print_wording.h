#pragma once

#include "engine/core/adjustment.h"
#include "engine/core/marks.h"

#include <QStringList>

// The words for adjustments and marks, the same in the window, the history and the report.
namespace ridgemark {

[[nodiscard]] QString adjustmentText(const Adjustment& adjustment);
/// Its type, position and any grade.
[[nodiscard]] QString minutiaText(const Minutia& minutia);

// In the order of their enumerations.
[[nodiscard]] QStringList channelNames();
[[nodiscard]] QStringList confidenceNames();

} // namespace ridgemark
