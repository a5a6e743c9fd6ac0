#pragma once

#include "engine/core/print.h"

#include <QStringList>

#include <vector>

// Parts of the results that people read.
namespace ridgemark {

/// The file, its size, and its resolution with where that came from.
[[nodiscard]] QString printSummary(const Print& print, const Scale& scale);

/// Aligned columns: the first to the left and the others to the right. The first row is the longest.
[[nodiscard]] QString textTable(const std::vector<QStringList>& rows);

[[nodiscard]] QString decimals(double value, int places);

} // namespace ridgemark
