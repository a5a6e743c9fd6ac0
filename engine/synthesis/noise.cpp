#include "engine/synthesis/noise.h"

#include <opencv2/imgproc.hpp>

namespace ridgemark {

cv::Mat1f smoothNoise(cv::Size size, int grain, Random& random) {
    // OpenCV's generator is the same everywhere, and fills an image far quicker than ours.
    cv::RNG filler(random.index(std::size_t{1} << 52U));
    cv::Mat1f knots(size.height / grain + 1, size.width / grain + 1);
    filler.fill(knots, cv::RNG::UNIFORM, -2, 2);
    cv::Mat1f noise;
    cv::resize(knots, noise, {}, grain, grain, cv::INTER_CUBIC);
    return noise(cv::Rect({}, size));
}

} // namespace ridgemark
