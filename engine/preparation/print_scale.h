#pragma once

#include "engine/core/print.h"

namespace ridgemark {

/// What the user set; or else the file's tag, if the ridges make it plausible; or else what the ridges suggest.
/// Adjustments never change it.
[[nodiscard]] Scale scaleOf(const Print& print);

/// The resolution that may be written into a file for another system: never an estimate.
[[nodiscard]] inline std::optional<double> knownPpi(const Scale& scale) {
    return scale.source == ScaleSource::Estimated ? std::nullopt : std::optional(scale.ppi);
}

} // namespace ridgemark
