#pragma once

#include "engine/formats/wsq/wsq_segments.h"

#include <opencv2/core/mat.hpp>

namespace ridgemark {

/// How one side of a rectangle is split into a low-pass and a high-pass half.
struct WaveletAxis {
    int length = 0;
    bool highFirst = false;

    [[nodiscard]] int lowCount() const { return (length + 1) / 2; }
    [[nodiscard]] int firstCount() const { return highFirst ? length - lowCount() : lowCount(); }
};

/// Undoes one split: from a rectangle's four quarters to the rectangle. Each side has at least two samples.
void synthesiseWavelet(const cv::Mat1f& quarters, cv::Mat1f whole, WaveletAxis across, WaveletAxis down,
                       const WsqFilters& filters);

} // namespace ridgemark
