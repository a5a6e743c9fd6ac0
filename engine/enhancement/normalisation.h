#pragma once

#include <opencv2/core/mat.hpp>

namespace ridgemark {

struct Normalisation {
    cv::Mat1f image;    ///< Dark is positive, and the local deviation is near 1.
    cv::Mat1f contrast; ///< Per cell: the deviation that was divided out, in 255ths of the image's range.
};

/// Hong, Wan and Jain's normalisation, made local so that faint and heavy parts of a print weigh the same.
/// The image's sides are multiples of the cell size.
[[nodiscard]] Normalisation normalise(const cv::Mat1b& grey);

} // namespace ridgemark
