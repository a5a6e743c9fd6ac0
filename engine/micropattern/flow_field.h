#pragma once

#include "engine/enhancement/ridge_maps.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace ridgemark {

/// The Poincaré index, in half turns.
enum class FlowIndex : std::int8_t { Delta = -1, Core = 1 };

/// How closely the flow around a point resembles an ideal core or delta.
struct FlowSymmetry {
    double strength = 0; ///< 0 to 1, over the part of the surroundings that has ridges.
    double clarity = 0;  ///< The mean quality of the surroundings, taken as 0 where there are no ridges.
    double angle = 0;    ///< For a core, the direction in which it opens.
};

/// Ridge orientations as vectors at twice their angle, which can be averaged. Positions are working pixels.
class FlowField {
public:
    explicit FlowField(const RidgeMaps& ridges);

    [[nodiscard]] FlowField smoothed(double sigmaPixels) const;
    /// The points inside the print around which the orientation makes this half turn.
    [[nodiscard]] std::vector<Point> singularities(FlowIndex index) const;
    [[nodiscard]] FlowSymmetry symmetryAround(Point centre, FlowIndex index, double innerRadius,
                                              double outerRadius) const;
    /// Where the flow bends most in the way that it does over a core. Empty without a ridge area.
    [[nodiscard]] std::optional<Point> sharpestRecurve() const;

private:
    cv::Mat2f vectors_; ///< Per cell; longer where the ridges are clearer.
    cv::Mat1f clarity_;
    cv::Mat1b outline_; ///< Non-zero within the ridge area's convex hull, since a smudged core is a gap in the area.
};

} // namespace ridgemark
