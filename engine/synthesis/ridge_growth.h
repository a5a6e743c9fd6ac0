#pragma once

#include "engine/synthesis/finger_flow.h"

#include <opencv2/core/mat.hpp>

namespace ridgemark {

/// Ridges are grown on samples this many pixels apart.
inline constexpr int growthStep = 2;

/// The ridges as a wave, whose phase rises by a full turn from one ridge to the next.
struct GrownWave {
    cv::Mat1f cosine;      ///< Positive on ridges.
    cv::Mat1f sine;        ///< For a phase that rises to the left of the orientation.
    cv::Mat1f orientation; ///< In [0, pi).
};

/// The finger's pixel position of a place in the wave.
[[nodiscard]] inline Point fingerPosition(Point sample) {
    return (sample + Point(0.5, 0.5)) * growthStep - Point(0.5, 0.5);
}

/// Filters noise along the flow again and again. Minutiae arise where patches of ridges meet out of step.
[[nodiscard]] GrownWave growRidges(const FingerFlow& flow, Random& random);

} // namespace ridgemark
