#pragma once

#include "engine/core/marks.h"
#include "engine/core/pattern_class.h"

#include <opencv2/core/mat.hpp>

#include <cstdint>

namespace ridgemark {

/// The undistorted skin of a made-up finger, upright, at 500 ppi.
struct SyntheticFinger {
    PatternClass pattern = PatternClass::Unknown;
    cv::Mat1f relief; ///< +1 along ridges and -1 along valleys; lower at pores and creases.
    Marks truth;
};

/// The same seed gives the same finger. With an unknown pattern, the seed chooses one.
[[nodiscard]] SyntheticFinger makeFinger(std::uint64_t seed, PatternClass pattern = PatternClass::Unknown);

} // namespace ridgemark
