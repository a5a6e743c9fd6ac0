#pragma once

#include "engine/inspection/deformation.h"
#include "engine/preparation/working_image.h"

namespace ridgemark {

/// One print bent to lie on another, at the working resolution.
struct WarpedPrint {
    cv::Mat1b grey;
    cv::Mat1b overlap; ///< 255 where the grey means something.
    Affine toOriginal; ///< To the original pixels of the print that it lies on.
};

/// The deformation runs from the print that stays to the one that is bent.
[[nodiscard]] WarpedPrint warpOnto(const WorkingImage& staying, const WorkingImage& bent,
                                   const Deformation& deformation);

} // namespace ridgemark
