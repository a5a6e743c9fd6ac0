#include "engine/enhancement/ridge_area.h"

#include "engine/enhancement/smoothing.h"

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

// Sigmas and radii in cells.
constexpr float claritySigma = 1.3F;
constexpr float areaSigma = 2.5F;
constexpr int gapRadius = 3;
constexpr int stripRadius = 4;
constexpr float areaClarity = 0.26F;
// Ridges far fainter than the print's own are residue on the sensor, or its fixed pattern.
constexpr float residueContrast = 0.1F;
constexpr float smallestPieceShare = 0.1F;

cv::Mat disc(int radius) {
    return cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * radius + 1, 2 * radius + 1});
}

void dropSmallPieces(cv::Mat1b& area) {
    cv::Mat1i labels;
    std::vector<int> sizes(cv::connectedComponents(area, labels, 4));
    for (const int label : labels) {
        sizes[label] += label > 0 ? 1 : 0;
    }
    const float smallest = smallestPieceShare * static_cast<float>(*std::ranges::max_element(sizes));
    std::ranges::transform(labels, area.begin(), [&](int label) -> std::uint8_t {
        return static_cast<float>(sizes[label]) > smallest ? 255 : 0;
    });
}

} // namespace

cv::Mat1f measureClarity(const RidgeWaves& waves) {
    cv::Mat1f amplitude;
    cv::magnitude(waves.real, waves.imaginary, amplitude);
    return cv::min(localMean(amplitude, claritySigma), 1.0F);
}

cv::Mat1b findRidgeArea(const cv::Mat1f& clarity, const cv::Mat1f& contrast) {
    const float usualContrast = quantile(contrast, 0.7, clarity > areaClarity + 0.2F);
    const cv::Mat1f presence = cv::min(contrast / (residueContrast * usualContrast + 1e-3F), 1.0F);
    cv::Mat1b area = localMean(clarity.mul(presence), areaSigma) > areaClarity;
    // An edge or a ruled line looks like a ridge or two, but only in a narrow strip.
    cv::morphologyEx(area, area, cv::MORPH_OPEN, disc(stripRadius), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    cv::morphologyEx(area, area, cv::MORPH_CLOSE, disc(gapRadius));
    dropSmallPieces(area);
    return area;
}

} // namespace ridgemark
