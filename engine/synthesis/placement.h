#pragma once

#include "engine/core/random.h"
#include "engine/synthesis/impression.h"

#include <array>

namespace ridgemark {

/// Where a finger's skin lies in an impression, and which part of it touches.
class Placement {
public:
    Placement(cv::Size fingerSize, const ImpressionOptions& options, Random& random);

    [[nodiscard]] Point toFinger(Point inImage) const;
    [[nodiscard]] Point toImage(Point onFinger) const;
    /// About how many pixels inside the edge of the contact area a point of the finger is; negative outside.
    [[nodiscard]] double contactDepth(Point onFinger) const;

private:
    /// One long wave of the skin's slip.
    struct Slip {
        Point amplitude{};
        Point frequency{};
        double phase = 0;
    };

    [[nodiscard]] Point slipAt(Point inImage) const;

    cv::Size fingerSize_;
    Affine rigidToFinger_;
    Point contactCentre_;
    cv::Size2d contactRadii_;
    std::array<Slip, 4> slips_{};
};

} // namespace ridgemark
