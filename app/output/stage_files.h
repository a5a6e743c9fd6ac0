#pragma once

#include "app/drawing.h"
#include "app/output/output_files.h"
#include "engine/workflows/analyse_print.h"

namespace ridgemark {

/// Writes a PNG of each stage that the analysis reached, numbered in their order.
void writeStages(const Analysis& analysis, const Drawing& drawing, const QString& folder, const OutputFiles& outputs);

} // namespace ridgemark
