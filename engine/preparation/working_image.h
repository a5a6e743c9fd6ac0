#pragma once

#include "engine/core/print.h"
#include "engine/core/progress.h"

namespace ridgemark {

/// A print as the stages take it: its region, adjusted, grey and at the working resolution.
struct WorkingImage {
    cv::Mat1b grey;   ///< Continuous. It may share the original's pixels, so never write to it.
    cv::Mat1b region; ///< Non-zero where the print's region is; empty when that is everywhere.
    Affine fromOriginal;
    Scale scale; ///< Of the original image.
};

[[nodiscard]] WorkingImage makeWorkingImage(const Print& print, const Progress& progress = {});

} // namespace ridgemark
