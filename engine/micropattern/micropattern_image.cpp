#include "engine/micropattern/micropattern_image.h"

#include "engine/core/scale.h"
#include "engine/enhancement/ridge_maps.h"

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

/// About two ridge periods.
constexpr int thresholdWindow = 7;

/// Together the two steps lift ridges, whose period is near 3.6 pixels here, above both stains and grain.
void smoothAndSharpen(cv::Mat1f& image) {
    const cv::Matx13f smoothing(0.2F, 0.6F, 0.2F);
    cv::sepFilter2D(image, image, CV_32F, smoothing, smoothing);
    cv::Mat1f surroundings;
    cv::GaussianBlur(image, surroundings, {5, 5}, 1.2);
    cv::addWeighted(image, 2.3, surroundings, -1.3, 0, image);
}

} // namespace

cv::Mat1b belowLocalMean(const cv::Mat& grey) {
    cv::Mat localMean;
    cv::blur(grey, localMean, {thresholdWindow, thresholdWindow});
    return grey < localMean;
}

MicropatternImage makeMicropatternImage(const cv::Mat1b& workingGrey, const RidgeMaps& ridges) {
    constexpr double reduction = micropatternPpi / workingPpi;
    MicropatternImage image;
    // Resizing keeps the image's corner in place, which is half a pixel from the first pixel's centre.
    image.toWorking = Affine::similarity(1 / reduction, 0, {-0.5, -0.5});

    cv::Mat1b reduced;
    cv::resize(workingGrey, reduced, {}, reduction, reduction, cv::INTER_AREA);
    cv::Mat1f grey;
    reduced.convertTo(grey, CV_32F, ridges.lightRidges ? -1 : 1, ridges.lightRidges ? 255 : 0);
    smoothAndSharpen(grey);
    smoothAndSharpen(grey);
    grey.convertTo(image.enhanced, CV_8U);

    image.binary = belowLocalMean(grey);
    cv::resize(ridges.area, image.area, grey.size(), 0, 0, cv::INTER_NEAREST);
    return image;
}

} // namespace ridgemark
