#pragma once

#include "engine/core/random.h"

namespace ridgemark {

/// A neuron's similarity transform, the paper's (r, theta, dx, dy). It scales and turns about the image's centre.
struct Weights {
    double scale = 1;
    double angle = 0;
    Point shift{};

    /// For positions measured from the centres of the two images.
    [[nodiscard]] Affine map() const { return Affine::similarity(scale, angle).then(Affine::translation(shift)); }

    /// Equation 8.
    void moveToward(const Weights& input, double share) {
        scale += share * (input.scale - scale);
        angle += share * (input.angle - angle);
        shift += share * (input.shift - shift);
    }
};

/// A Cauchy input of this width around the weights of a neuron, whose position is measured from the image's centre.
[[nodiscard]] Weights drawInput(const Weights& around, Point neuron, double width, Random& random);

/// An input that owes nothing to any neuron: one of the ways that a finger is placed on an image of this size.
[[nodiscard]] Weights drawPlacing(cv::Size size, Random& random);

} // namespace ridgemark
