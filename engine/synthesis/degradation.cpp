#include "engine/synthesis/degradation.h"

#include "engine/enhancement/smoothing.h"
#include "engine/synthesis/noise.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace ridgemark {
namespace {

Point scatter(double deviation, Random& random) {
    const double x = random.normal();
    return Point(x, random.normal()) * deviation;
}

} // namespace

cv::Mat1b cutMark(const cv::Mat1b& print, Random& random) {
    // Noise passes for ridges, so the frame decides the overlap, and marks must reach every group that real ones do.
    const int side = 256 + 32 * static_cast<int>(random.index(5));
    const cv::Size size(side, side);
    cv::Mat1f ridges(print);
    ridges -= localMean(ridges, 6);
    const cv::Mat1f energy = blurred(ridges.mul(ridges), 20);
    const cv::Moments middle = cv::moments(energy > 0.5 * quantile(energy, 1), true);
    const Point centre = Point(middle.m10, middle.m01) / std::max(middle.m00, 1.0) + scatter(25, random);
    const Affine cut =
        Affine::similarity(1, random.uniform(0, 2 * pi), centre).then(Affine::translation(centreOf(size) - centre));
    cv::Mat1f fragment;
    cv::warpAffine(ridges, fragment, cut.matrix(), size, cv::INTER_CUBIC);
    fragment /= std::sqrt(cv::mean(fragment.mul(fragment))[0]) + 1e-3;

    const double radius = random.uniform(60, side / 2.0 - 8);
    const double noiseStrength = random.uniform(0.3, 1.4);
    const cv::Mat1f fading = smoothNoise(size, 40, random);
    const cv::Mat1f noise = smoothNoise(size, 2 + static_cast<int>(random.index(2)), random);
    cv::Mat1b mark(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const double inside = std::clamp((radius - distance(Point(x, y), centreOf(size))) / 12, 0.0, 1.0);
            const double strength = inside * std::clamp(1 + 0.4 * fading(y, x), 0.15, 2.0);
            mark(y, x) =
                cv::saturate_cast<std::uint8_t>(140 + 20 * (strength * fragment(y, x) + noiseStrength * noise(y, x)));
        }
    }
    return mark;
}

cv::Mat1b twistSkin(const cv::Mat1b& print, Random& random) {
    constexpr double slippingWidth = 150;
    const Point centre = centreOf(print.size()) + scatter(30, random);
    const double stillRadius = random.uniform(10, 50);
    const double twist = random.uniform(-0.35, 0.35);
    const Point heading = directionOf(random.uniform(0, 2 * pi));
    const Point slip = heading * random.uniform(15, 35);
    const Point shear = scatter(0.06, random);
    cv::Mat2f sources(print.size());
    for (int y = 0; y < print.rows; ++y) {
        for (int x = 0; x < print.cols; ++x) {
            const Point offset = Point(x, y) - centre;
            const double beyond = std::clamp((cv::norm(offset) - stillRadius) / slippingWidth, 0.0, 1.0);
            const double share = beyond * beyond * (3 - 2 * beyond);
            sources(y, x) = cv::Point2f(centre + Affine::similarity(1, share * twist)(offset) + share * slip +
                                        Point(shear.dot(offset), offset.cross(shear)));
        }
    }
    cv::Mat1b twisted;
    cv::remap(print, twisted, sources, {}, cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    return twisted;
}

} // namespace ridgemark
