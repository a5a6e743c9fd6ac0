#include "engine/enhancement/smoothing.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <vector>

namespace ridgemark {
namespace {

cv::Mat gaussian(const cv::Mat& values, double sigma, cv::BorderTypes border) {
    const int side = 2 * cvCeil(2.4 * sigma) + 1;
    cv::Mat result;
    cv::GaussianBlur(values, result, {side, side}, sigma, sigma, border);
    return result;
}

} // namespace

cv::Mat blurred(const cv::Mat& values, double sigma) {
    return gaussian(values, sigma, cv::BORDER_CONSTANT);
}

cv::Mat1f localMean(const cv::Mat1f& values, double sigma) {
    return gaussian(values, sigma, cv::BORDER_REFLECT);
}

cv::Mat1f enlarged(const cv::Mat1f& values, int factor) {
    cv::Mat1f result;
    cv::resize(values, result, values.size() * factor, 0, 0, cv::INTER_LINEAR);
    return result;
}

cv::Mat1f reduced(const cv::Mat1f& values, int factor) {
    cv::Mat1f result;
    cv::resize(values, result, values.size() / factor, 0, 0, cv::INTER_AREA);
    return result;
}

float quantile(const cv::Mat1f& values, double share, const cv::Mat1b& mask) {
    // Neighbouring cells say nearly the same, so a quarter of them will do.
    std::vector<float> sample;
    for (int y = 0; y < values.rows; y += 2) {
        for (int x = 0; x < values.cols; x += 2) {
            if (mask.empty() || mask(y, x) != 0) {
                sample.push_back(values(y, x));
            }
        }
    }
    if (sample.empty()) {
        return 0;
    }
    const auto rank = sample.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(sample.size() - 1));
    std::ranges::nth_element(sample, rank);
    return *rank;
}

} // namespace ridgemark
