#include "engine/preparation/grey_conversion.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace ridgemark {
namespace {

constexpr int toneSampleSide = 192;
/// Luminance serves while it keeps this share of the contrast that the best mix of channels has.
constexpr double leastLuminanceShare = 0.35;

cv::Mat sparseSample(const cv::Mat& pixels) {
    cv::Mat sample;
    cv::resize(pixels, sample, {std::min(pixels.cols, toneSampleSide), std::min(pixels.rows, toneSampleSide)}, 0, 0,
               cv::INTER_NEAREST);
    return sample;
}

cv::Vec3d weightsOf(Channel channel) {
    if (channel == Channel::Luminance) {
        return {0.299, 0.587, 0.114}; // ITU-R BT.601
    }
    cv::Vec3d weights;
    weights[static_cast<int>(channel) - static_cast<int>(Channel::Red)] = 1;
    return weights;
}

/// From the colour direction in which nearby pixels differ most, which is that from ink to paper.
cv::Vec3d contrastWeights(const cv::Mat& original) {
    constexpr int apart = 4;
    const cv::Vec3d luminance = weightsOf(Channel::Luminance);
    if (std::min(original.cols, original.rows) <= apart) {
        return luminance;
    }
    const cv::Rect part(0, 0, original.cols - apart, original.rows - apart);
    cv::Mat3d differences;
    cv::subtract(sparseSample(original(part)), sparseSample(original(part + cv::Point(apart, apart))), differences,
                 cv::noArray(), CV_64F);
    cv::Matx33d scatter = cv::Matx33d::zeros();
    for (const cv::Vec3d& difference : differences) {
        scatter += difference * difference.t();
    }
    cv::Mat1d strengths;
    cv::Mat1d directions;
    cv::eigen(scatter, strengths, directions);
    const cv::Vec3d direction(directions[0]);
    const double share = direction.dot(luminance) / cv::norm(luminance);
    if (strengths(0) <= 0 || std::abs(share) >= leastLuminanceShare) {
        return luminance;
    }
    return direction * std::copysign(1 / cv::norm(direction, cv::NORM_L1), share);
}

} // namespace

double whiteLevel(const cv::Mat& original) {
    if (original.depth() == CV_8U) {
        return 255;
    }
    const auto brightest = static_cast<unsigned>(cv::norm(sparseSample(original), cv::NORM_INF));
    return std::max(std::bit_ceil(brightest + 1) - 1, 255U);
}

GreyConversion::GreyConversion(const cv::Mat& original, std::optional<Channel> channel) : white_(whiteLevel(original)) {
    if (original.channels() == 3) {
        const cv::Vec3d weights = channel ? weightsOf(*channel) : contrastWeights(original);
        for (int index = 0; index < 3; ++index) {
            mix_(index) = weights[index];
            mix_(3) -= std::min(weights[index], 0.0);
        }
    }
}

cv::Mat1f GreyConversion::operator()(const cv::Mat& pixels) const {
    cv::Mat1f grey(pixels.size());
    if (pixels.channels() == 1) {
        pixels.convertTo(grey, CV_32F, 1 / white_);
        return grey;
    }
    cv::Mat3f colours;
    for (int y = 0; y < pixels.rows; ++y) { // By rows, so that there is no copy of the whole in colour.
        pixels.row(y).convertTo(colours, CV_32F, 1 / white_);
        cv::transform(colours, grey.row(y), mix_);
    }
    return grey;
}

} // namespace ridgemark
