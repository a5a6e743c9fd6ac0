#pragma once

#include "engine/enhancement/ridge_flow.h"

namespace ridgemark {

/// Hong, Wan and Jain's Gabor filter, tuned to each cell's flow, with its odd twin so that it also yields the phase.
[[nodiscard]] RidgeWaves applyGaborFilters(const cv::Mat1f& normalised, const RidgeFlow& flow);

/// The enhanced image: the filters' response at every pixel, interpolated between the cells as waves and brought to
/// an amplitude near 1. It is 0 outside the area.
[[nodiscard]] cv::Mat1f drawWaves(const RidgeWaves& waves, const cv::Mat1b& area);

} // namespace ridgemark
