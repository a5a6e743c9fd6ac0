#include "engine/synthesis/placement.h"

#include <algorithm>

namespace ridgemark {

Placement::Placement(cv::Size fingerSize, const ImpressionOptions& options, Random& random)
    : fingerSize_(fingerSize), rigidToFinger_(Affine::translation(-centreOf(options.size) - options.shift)
                                                  .then(Affine::similarity(1, -options.turn))
                                                  .then(Affine::translation(centreOf(fingerSize)))),
      contactCentre_(centreOf(fingerSize) + options.contactShift),
      contactRadii_(cv::Size2d(165, 218) * options.contact) {
    for (Slip& slip : slips_) {
        slip.amplitude = directionOf(random.uniform(0, 2 * pi)) * options.distortion * std::sqrt(2.0 / slips_.size());
        const double wavelength = random.uniform(300, 700);
        slip.frequency = directionOf(random.uniform(0, 2 * pi)) * 2 * pi / wavelength;
        slip.phase = random.uniform(0, 2 * pi);
    }
}

Point Placement::slipAt(Point inImage) const {
    Point sum;
    for (const Slip& slip : slips_) {
        sum += slip.amplitude * std::sin(slip.frequency.dot(inImage) + slip.phase);
    }
    return sum;
}

Point Placement::toFinger(Point inImage) const {
    return rigidToFinger_(inImage + slipAt(inImage));
}

// The slip changes slowly, so repeated substitution inverts it.
Point Placement::toImage(Point onFinger) const {
    const Point rigid = rigidToFinger_.inverse()(onFinger);
    Point inImage = rigid;
    for (int round = 0; round < 12; ++round) {
        inImage = rigid - slipAt(inImage);
    }
    return inImage;
}

// A blunt oval that narrows toward the fingertip, and never passes the edge of the finger.
double Placement::contactDepth(Point onFinger) const {
    constexpr double bluntness = 2.4;
    constexpr double fingerMargin = 12;
    const Point offset = onFinger - contactCentre_;
    const double down = offset.y / contactRadii_.height;
    const double across = offset.x / contactRadii_.width / (1 + 0.1 * std::clamp(down, -1.0, 1.0));
    const double radius =
        std::pow(std::pow(std::abs(across), bluntness) + std::pow(std::abs(down), bluntness), 1 / bluntness);
    const double toFingerEdge =
        std::min({onFinger.x, onFinger.y, fingerSize_.width - onFinger.x, fingerSize_.height - onFinger.y});
    return std::min((1 - radius) * contactRadii_.width, toFingerEdge - fingerMargin);
}

} // namespace ridgemark
