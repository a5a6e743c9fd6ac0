#pragma once

#include "app/output/output_files.h"
#include "engine/workflows/analyse_print.h"

namespace ridgemark {

/// Writes a PNG of each stage that the analysis reached, numbered in their order.
void writeStages(const Analysis& analysis, const QString& folder, const OutputFiles& outputs);

} // namespace ridgemark
