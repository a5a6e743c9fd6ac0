#pragma once

#include "engine/enhancement/local_spectra.h"
#include "engine/enhancement/ridge_maps.h"

namespace ridgemark {

/// Per cell. The direction across the ridges is kept at twice its angle, where opposite directions add up.
struct RidgeFlow {
    cv::Mat1f doubledX;
    cv::Mat1f doubledY;
    cv::Mat1f frequency; ///< Radians per pixel.
};

/// Each block's direction and frequency, chosen from its spectrum so as to agree with its neighbours.
[[nodiscard]] RidgeFlow estimateFlow(const LocalSpectra& spectra);

/// The flow as the measured waves' own phase gives it, which is finer than a block's spectrum.
/// Where the clarity is low the first estimate stands.
[[nodiscard]] RidgeFlow refineFlow(const RidgeFlow& flow, const RidgeWaves& waves, const cv::Mat1f& clarity);

} // namespace ridgemark
