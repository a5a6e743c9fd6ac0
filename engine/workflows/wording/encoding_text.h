#pragma once

#include "engine/core/print.h"

#include <QString>

namespace ridgemark {

/// The compression, and whether it lost anything.
[[nodiscard]] QString compressionText(const ImageEncoding& encoding);

} // namespace ridgemark
