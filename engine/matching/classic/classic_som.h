#pragma once

#include "engine/core/progress.h"
#include "engine/matching/classic/classic_options.h"
#include "engine/matching/match.h"

#include <opencv2/core/mat.hpp>

#include <span>

namespace ridgemark {

/// The SOM of Ouzounoglou, Asvestas and Matsopoulos. Each neuron of the questioned print (there must be one) looks for
/// its ridges on the known print. The images are RidgeMaps::enhanced, and all positions are in their pixels.
/// The trace has one step per iteration, after the start.
[[nodiscard]] Match matchClassic(const cv::Mat1f& questioned, std::span<const Minutia> neurons, const cv::Mat1f& known,
                                 const ClassicOptions& options, bool recordTrace = false,
                                 const Progress& progress = {});

} // namespace ridgemark
