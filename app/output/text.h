#pragma once

#include "engine/core/print.h"

#include <QString>

// Parts of the results that people read.
namespace ridgemark {

/// The file, its size, and its resolution with where that came from.
[[nodiscard]] QString printSummary(const Print& print, const Scale& scale);

[[nodiscard]] QString decimals(double value, int places);

} // namespace ridgemark
