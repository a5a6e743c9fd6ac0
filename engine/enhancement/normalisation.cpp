#include "engine/enhancement/normalisation.h"

#include "engine/enhancement/ridge_maps.h"
#include "engine/enhancement/smoothing.h"

#include <opencv2/core.hpp>

namespace ridgemark {
namespace {

// The band between these two, in pixels, holds ridges of every period but neither grain nor shading.
constexpr float grainSigma = 0.8F;
constexpr float shadingSigma = 4.0F;
constexpr float contrastSigma = 2.5F;
// In 255ths of the image's range: keeps the rounding noise of blank paper from being raised to the strength of ridges.
constexpr float contrastFloor = 0.7F;
// A sine of deviation 1 peaks at 1.41; what goes far beyond that is ink or dirt.
constexpr float normalisedLimit = 1.8F;

} // namespace

Normalisation normalise(const cv::Mat1b& grey) {
    cv::Mat1f levels;
    double darkest = 0;
    double lightest = 0;
    cv::minMaxLoc(grey, &darkest, &lightest);
    grey.convertTo(levels, CV_32F, 255 / std::max(lightest - darkest, 1.0));
    cv::Mat1f band = enlarged(localMean(reduced(levels, 2), shadingSigma / 2), 2);
    band -= localMean(levels, grainSigma);

    cv::Mat1f contrast;
    cv::multiply(band, band, levels);
    cv::sqrt(localMean(reduced(reduced(levels, 2), cellSize / 2), contrastSigma / cellSize), contrast);

    const cv::Mat1f gain = enlarged(1 / (contrast + contrastFloor), cellSize);
    for (int y = 0; y < band.rows; ++y) {
        float* const row = band[y];
        const float* const gains = gain[y];
        for (int x = 0, width = band.cols; x < width; ++x) {
            row[x] = std::min(std::max(row[x] * gains[x], -normalisedLimit), normalisedLimit);
        }
    }
    return {band, contrast};
}

} // namespace ridgemark
