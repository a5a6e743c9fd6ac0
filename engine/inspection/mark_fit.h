#pragma once

#include "engine/core/marks.h"

#include <opencv2/core/mat.hpp>

namespace ridgemark {

/// A minutia on enhanced ridges, in working pixels.
struct MarkedRidges {
    cv::Mat1f enhanced;
    Minutia minutia;
};

struct MarkFit {
    Affine toKnown{};      ///< Puts one mark on the other, turned so that their ridges agree best.
    double similarity = 0; ///< The correlation of the ridges within a millimetre, with 0 for any below that.
};

/// It allows for marks placed by hand, by two pixels and twenty degrees.
[[nodiscard]] MarkFit fitMarks(const MarkedRidges& questioned, const MarkedRidges& known, bool mirrored = false);

} // namespace ridgemark
