#pragma once

#include "engine/inspection/deformation.h"
#include "ui/pictures/image_pyramid.h"

namespace ridgemark {

struct WorkingImage;

/// What a match shows on one of its prints, in that print's original pixels.
struct MatchSide {
    std::optional<Deformation> toOther{};
    ImagePyramid agreement{};
    std::vector<std::pair<Point, Point>> meshEdges{};
    std::vector<Point> disagreements{}; ///< Clear places where the ridges differ.
};

struct MatchPictures {
    MatchSide questioned{};
    MatchSide known{};
    ImagePyramid warpedKnown{}; ///< It lies on the questioned print.
};

[[nodiscard]] MatchPictures makeMatchPictures(const Match& match, const WorkingImage& questioned,
                                              const WorkingImage& known);

} // namespace ridgemark
