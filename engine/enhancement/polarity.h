#pragma once

#include "engine/enhancement/ridge_maps.h"

namespace ridgemark {

/// Ridges are what a finger leaves, so the valleys have the tone of the surface around the print. True when that
/// surface is plainly as dark as the dark lines. Where it cannot tell, the guided SOM tries both.
[[nodiscard]] bool showsLightRidges(const cv::Mat1b& grey, const cv::Mat1b& area, const cv::Mat1f& contrast,
                                    const cv::Mat1b& outsideRegion);

} // namespace ridgemark
