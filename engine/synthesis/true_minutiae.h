#pragma once

#include "engine/core/marks.h"
#include "engine/synthesis/ridge_growth.h"

namespace ridgemark {

/// The points around which the wave's phase gains or loses a full turn: there, one ridge begins.
/// This shares nothing with the extractor, so it can judge it. Identifiers count up from 1.
[[nodiscard]] std::vector<Minutia> trueMinutiae(const GrownWave& wave, const FingerFlow& flow, const cv::Mat1f& relief);

} // namespace ridgemark
