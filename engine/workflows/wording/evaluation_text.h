#pragma once

#include "engine/core/message.h"
#include "engine/evaluation/error_rates.h"

#include <QStringList>

namespace ridgemark {

/// Why a folder gave no error rates.
[[nodiscard]] Message lackOfPairs();

/// With a row and a column of headings.
[[nodiscard]] std::vector<QStringList> confusionRows(const ConfusionMatrix& matrix);

} // namespace ridgemark
