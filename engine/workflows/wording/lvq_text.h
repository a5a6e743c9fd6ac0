#pragma once

#include "engine/workflows/evaluate_lvq.h"

namespace ridgemark {

/// Tables 1 and 2 as cells of text, headings first. Table 2 has a row for each finger, since there may be many.
[[nodiscard]] std::vector<QStringList> recognitionTable(const ReadingEvaluation& evaluation);
[[nodiscard]] std::vector<QStringList> unitsTable(const ReadingEvaluation& evaluation, const QStringList& labels);

[[nodiscard]] QString nameOf(LvqReading reading);
[[nodiscard]] QString nameOf(GridShape shape);

} // namespace ridgemark
