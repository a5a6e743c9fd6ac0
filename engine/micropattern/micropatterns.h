#pragma once

#include "engine/micropattern/core_search.h"
#include "engine/micropattern/singular_points.h"

#include <cstdint>

namespace ridgemark {

enum class ReferenceSource : std::uint8_t {
    ConfirmedCore,     ///< A core of the ridge flow, at which the paper's search also arrived.
    FlowCore,          ///< A core of the ridge flow, which the paper's search missed.
    GreatestCurvature, ///< The print shows no core.
};

/// The point that the block grids surround, until the examiner marks another core.
struct ReferencePoint {
    Point position{};
    ReferenceSource source = ReferenceSource::GreatestCurvature;
};

/// The results of the micropattern path, in working pixels.
struct Micropatterns {
    MicropatternImage image{};
    CoreSearch search{};
    SingularPoints singular{};
    std::optional<ReferencePoint> reference{};
};

[[nodiscard]] Micropatterns findMicropatterns(const cv::Mat1b& workingGrey, const RidgeMaps& ridges);

} // namespace ridgemark
