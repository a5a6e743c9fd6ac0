#pragma once

#include "engine/core/message.h"
#include "engine/micropattern/micropatterns.h"
#include "engine/minutiae/extraction.h"
#include "engine/preparation/working_image.h"

namespace ridgemark {

/// Everything that the machine finds in one print. Images are in working pixels, marks in original pixels.
struct Analysis {
    WorkingImage working;
    RidgeMaps ridges;
    cv::Mat1b thinned;
    Micropatterns micropatterns; ///< In working pixels throughout.
    Marks marks;
    std::vector<RejectedMinutia> rejected;
    /// Why the image holds no usable print. There are then no marks, and only the working image is sure to exist.
    std::optional<Message> cannotAssess;
};

[[nodiscard]] Analysis analysePrint(const Print& print, const Progress& progress = {});

/// All that matching needs: the same, without the micropatterns, cores and deltas.
[[nodiscard]] Analysis analyseMinutiae(const Print& print, const Progress& progress = {});

} // namespace ridgemark
