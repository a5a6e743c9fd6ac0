#pragma once

#include "engine/core/marks.h"
#include "engine/enhancement/ridge_maps.h"

namespace ridgemark {

enum class Rejection : std::uint8_t { Border, Spur, Bridge, Hole, Island, Break, Unclear };

struct RejectedMinutia {
    Minutia minutia;
    Rejection reason = Rejection::Unclear;
};

/// In working pixels. Identifiers count up from 1 through the kept minutiae and then the rejected ones.
struct Extraction {
    cv::Mat1b thinned; ///< 255 on the ridges' centre lines.
    std::vector<Minutia> minutiae;
    std::vector<RejectedMinutia> rejected;
};

[[nodiscard]] Extraction extractMinutiae(const RidgeMaps& ridges);

} // namespace ridgemark
