#pragma once

#include "engine/enhancement/ridge_maps.h"

// A cell's wave predicts its neighbours' waves. These are the two uses of that.
namespace ridgemark {

/// How much faster than the wave vectors say the phase runs along an axis (a step of one cell), in radians per pixel.
[[nodiscard]] cv::Mat1f phaseDrift(const RidgeWaves& waves, cv::Point axis);

/// Draws each wave toward what its neighbours predict, the more so the lower its clarity. This lengthens the Gabor
/// filter along the curve of the ridges just where they are noisy, and carries them across creases.
[[nodiscard]] RidgeWaves relaxWaves(const RidgeWaves& waves, const cv::Mat1f& clarity);

} // namespace ridgemark
