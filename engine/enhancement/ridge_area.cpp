#include "engine/enhancement/ridge_area.h"

#include "engine/enhancement/smoothing.h"

#include <opencv2/imgproc.hpp>

#include <span>

namespace ridgemark {
namespace {

// Sigmas and radii in cells.
constexpr float claritySigma = 1.3F;
constexpr float areaSigma = 2.5F;
constexpr float wideSigma = 6.0F;
constexpr int gapRadius = 3;
constexpr int stripRadius = 4;
// The mean qualities that the area needs, near a cell and farther around.
constexpr float areaQuality = 0.26F;
constexpr float wideQuality = 0.29F;
// Ridges far fainter than the print's own are residue on the sensor, or its fixed pattern.
constexpr float residueContrast = 0.28F;
// Strokes far bolder than the print's ridges, and less like a wave, are lettering: the same on every card of a form.
constexpr float letteringContrast = 1.4F;
constexpr float letteringQuality = 0.55F;
constexpr float letteringSigma = 3.5F;
// The print's own contrast is taken at this quantile of its cells of plain quality.
constexpr float usualShare = 0.5F;
constexpr float plainQuality = 0.46F;
// The change in the contrast's logarithm, from cell to cell, that halves the quality.
constexpr float abruptContrast = 0.6F;
constexpr float leapSigma = 1.0F;
constexpr float smallestPieceShare = 0.1F;

cv::Mat disc(int radius) {
    return cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * radius + 1, 2 * radius + 1});
}

void dropSmallPieces(cv::Mat1b& area) {
    cv::Mat1i labels;
    std::vector<int> sizes(cv::connectedComponents(area, labels, 4));
    const std::span<const int> pieces(labels[0], labels.total());
    for (const int piece : pieces) {
        ++sizes[piece];
    }
    sizes.front() = 0;
    const float smallest = smallestPieceShare * static_cast<float>(*std::ranges::max_element(sizes));
    std::ranges::transform(pieces, area.data, [&](int piece) -> std::uint8_t {
        return static_cast<float>(sizes[piece]) > smallest ? 255 : 0;
    });
}

/// 0 at one end and beyond, 1 at the other and beyond.
cv::Mat1f rampOf(const cv::Mat1f& values, float zero, float one) {
    return cv::min(cv::max((values - zero) / (one - zero), 0.0F), 1.0F);
}

/// Skin's contrast changes slowly. Beside a stamp, a ruled line or the sensor's frame it leaps, and the filters ring
/// there as if there were ridges.
cv::Mat1f evenness(const cv::Mat1f& contrast) {
    cv::Mat1f level;
    cv::log(contrast + 1, level);
    cv::Mat1f slopeX;
    cv::Mat1f slopeY;
    cv::Sobel(level, slopeX, CV_32F, 1, 0, 1, 0.5 / abruptContrast);
    cv::Sobel(level, slopeY, CV_32F, 0, 1, 1, 0.5 / abruptContrast);
    const cv::Mat1f leap = localMean(slopeX.mul(slopeX) + slopeY.mul(slopeY), leapSigma);
    return 1 / (1 + leap.mul(leap));
}

} // namespace

cv::Mat1f measureClarity(const RidgeWaves& waves) {
    cv::Mat1f amplitude;
    cv::magnitude(waves.real, waves.imaginary, amplitude);
    return cv::min(localMean(amplitude, claritySigma), 1.0F);
}

cv::Mat1f measureQuality(const RidgeWaves& waves, const cv::Mat1f& contrast) {
    const cv::Mat1f quality = measureClarity(waves).mul(evenness(contrast));
    const float usualContrast = quantile(contrast, usualShare, quality > plainQuality);
    const cv::Mat1f boldness = localMean(contrast, areaSigma) / (usualContrast + 1e-3F);
    const cv::Mat1f presence = cv::min(boldness / residueContrast, 1.0F);
    const cv::Mat1f lettering =
        rampOf(boldness, letteringContrast, 1.5F * letteringContrast)
            .mul(rampOf(localMean(quality, letteringSigma), letteringQuality + 0.15F, letteringQuality));
    return quality.mul(presence).mul(1 - lettering);
}

cv::Mat1b findRidgeArea(const cv::Mat1f& quality) {
    // Noise passes the bar here and there, but seldom over a wide area.
    cv::Mat1b area = (localMean(quality, areaSigma) > areaQuality) & (localMean(quality, wideSigma) > wideQuality);
    // An edge or a ruled line looks like a ridge or two, but only in a narrow strip.
    cv::morphologyEx(area, area, cv::MORPH_OPEN, disc(stripRadius), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    cv::morphologyEx(area, area, cv::MORPH_CLOSE, disc(gapRadius));
    dropSmallPieces(area);
    return area;
}

} // namespace ridgemark
