#pragma once

#include "engine/core/print.h"
#include "engine/synthesis/impression.h"

#include <QTemporaryDir>

namespace ridgemark {

/// An ordinary impression of a synthetic loop.
[[nodiscard]] SyntheticImpression loopImpression(std::uint64_t finger, std::uint64_t impression);
/// Tagged 500 ppi.
[[nodiscard]] Print printOfPixels(const cv::Mat& pixels);

/// Throws Error if there is nowhere to make one.
[[nodiscard]] QTemporaryDir scratchFolder();

} // namespace ridgemark
