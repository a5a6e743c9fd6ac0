#include "engine/synthesis/surface.h"

#include "engine/synthesis/noise.h"

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

constexpr double paperGrey = 238;
constexpr double inkDarkness = 0.86;

/// The share of light that stains, scratches and pen rings take away.
cv::Mat1f clutterOf(cv::Size size, double amount, Random& random) {
    cv::Mat1b strokes(size, 0);
    for (int left = cvRound(amount * 14); left > 0; --left) {
        const Point start{random.uniform(0, size.width), random.uniform(0, size.height)};
        const double darkness = random.uniform(30, 100);
        const int thickness = 1 + static_cast<int>(random.index(3));
        if (left % 4 == 0) {
            cv::circle(strokes, start, cvRound(random.uniform(15, 70)), darkness, thickness, cv::LINE_AA);
        } else {
            const Point reach = directionOf(random.uniform(0, pi)) * size.width;
            cv::line(strokes, start - reach, start + reach, darkness, thickness, cv::LINE_AA);
        }
    }
    cv::Mat1f clutter;
    strokes.convertTo(clutter, CV_32F, 1.0 / 255);
    cv::scaleAdd(smoothNoise(size, 60, random), 0.08 * amount, clutter, clutter);
    cv::scaleAdd(smoothNoise(size, 7, random), 0.04 * amount, clutter, clutter);
    return clutter + 0.25 * amount;
}

} // namespace

cv::Mat1b photograph(const cv::Mat1f& ink, const ImpressionOptions& options, Random& random) {
    cv::Mat1f light = paperGrey - ink * (paperGrey * inkDarkness * options.contrast);
    if (options.clutter > 0) {
        light = light.mul(1 - clutterOf(ink.size(), options.clutter, random));
    }
    cv::scaleAdd(smoothNoise(ink.size(), 1, random), 22 * options.noise, light, light);
    cv::GaussianBlur(light, light, {5, 5}, 0.7);
    cv::Mat1b image;
    light.convertTo(image, CV_8U);
    return image;
}

} // namespace ridgemark
