#pragma once

#include "engine/core/marks.h"
#include "engine/matching/guided/ridge_patch.h"

#include <span>

namespace ridgemark {

/// A minutia as the guided SOM uses it.
struct Landmark {
    MarkId id{};
    cv::Point2f marked;   ///< Where the mark is.
    cv::Point2f position; ///< Where the ridges' phase winds, which an ending and a bifurcation place alike.
    cv::Point2f heading;  ///< The unit direction, laid along the ridge flow.
    float trust = 0;      ///< 0 to 1: how sure it is that the finger has this minutia.
    float frequency = 0;  ///< Of the ridges around it, in turns per pixel.
    RidgePatch rings;

    /// Where a point of its own frame lies, whose x runs along its heading.
    [[nodiscard]] cv::Point2f placeOf(cv::Point2f offset) const {
        return position + heading * offset.x + cv::Point2f(-heading.y, heading.x) * offset.y;
    }
};

/// The minutiae are in working pixels.
[[nodiscard]] std::vector<Landmark> makeLandmarks(std::span<const Minutia> minutiae, const RidgeMaps& ridges,
                                                  const PhaseMap& phases);

/// Points on rings this far apart, with so many on each, from the inside out.
[[nodiscard]] std::vector<cv::Point2f> ringOffsets(std::span<const int> sizes, float step);

} // namespace ridgemark
