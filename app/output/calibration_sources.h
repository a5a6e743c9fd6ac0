#pragma once

#include "engine/workflows/calibrate.h"

#include <QByteArray>

// A calibration as the two source files that build it into the program.
namespace ridgemark {

[[nodiscard]] QByteArray weightsSource(const Terms& weights);
[[nodiscard]] QByteArray tablesSource(const ReferenceTables& tables);

} // namespace ridgemark
