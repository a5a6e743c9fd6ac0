#pragma once

#include "engine/enhancement/ridge_flow.h"

namespace ridgemark {

/// The inner ridges of cores and deltas turn within a block, so their direction is taken from the image's gradient.
/// Changes nothing where the ridges are too poor for the gradient to be believed.
[[nodiscard]] RidgeFlow followTightCurves(const RidgeFlow& flow, const cv::Mat1f& normalised);

} // namespace ridgemark
