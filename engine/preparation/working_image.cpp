#include "engine/preparation/working_image.h"

#include "engine/core/error.h"
#include "engine/preparation/adjusted_geometry.h"
#include "engine/preparation/print_scale.h"
#include "engine/preparation/tones.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace ridgemark {
namespace {

/// OpenCV warps with 16-bit coordinates.
constexpr int longestWarpedSide = 32766;

/// Pixels on their way to the working image, and the map to them from the cropped original.
struct Intermediate {
    cv::Mat pixels;
    Affine fromCrop{};
};

void checkWorkingSize(cv::Size crop, const Scale& scale) {
    const double magnification = workingPpi / scale.ppi;
    if (!std::isfinite(scale.ppi) || scale.ppi <= 0 || crop.area() * magnification * magnification > maximumPixels) {
        throw Error(ErrorKind::Usage,
                    {translatable("Engine", "At this scale the print would be above the limit of 250 "
                                            "megapixels. Check the scale, or mark a smaller region.")});
    }
}

/// Averages whole blocks of pixels, down to no less than twice the working resolution, so the rest has less to do.
Intermediate reduceByBlocks(const cv::Mat& crop, double magnification) {
    const int block = static_cast<int>(std::min<double>(0.5 / magnification, std::min(crop.cols, crop.rows)));
    if (block < 2) {
        return {crop};
    }
    const cv::Size size = crop.size() / block;
    Intermediate reduced{{}, Affine::similarity(1.0 / block, 0, {-0.5, -0.5})};
    cv::resize(crop(cv::Rect({}, size * block)), reduced.pixels, size, 0, 0, cv::INTER_AREA);
    return reduced;
}

cv::Mat resampled(const cv::Mat& grey, const Affine& map, cv::Size size) {
    if (map == Affine{} && size == grey.size()) {
        return grey;
    }
    if (std::max({grey.cols, grey.rows, size.width, size.height}) > longestWarpedSide) {
        throw Error(ErrorKind::Usage,
                    {translatable("Engine", "The image is too long to be scaled or turned. Mark a smaller region.")});
    }
    // Detail finer than the new pixels would come back as false ridges. Each pixel is taken to be blurred by
    // half its own width, and this adds what the larger ones lack.
    const double sigma = 0.5 * std::sqrt(std::max(0.0, 1 / (map.scale() * map.scale()) - 1));
    cv::Mat smooth;
    if (sigma > 0.3) {
        cv::GaussianBlur(grey, smooth, {}, sigma);
    }
    cv::Mat warped;
    cv::warpAffine(smooth.empty() ? grey : smooth, warped, map.matrix(), size, cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    return warped;
}

cv::Mat1b polygonMask(const Polygon& polygon, const Affine& map, cv::Size size) {
    constexpr int fractionBits = 4;
    std::vector<cv::Point> corners;
    for (const Point corner : polygon) {
        corners.emplace_back(map(corner) * (1 << fractionBits));
    }
    cv::Mat1b mask(size, 0);
    cv::fillPoly(mask, corners, 255, cv::LINE_8, fractionBits);
    return mask;
}

/// Faint ridges in a deep or coloured image would be lost in rounding, so a narrow range is stretched first.
cv::Mat1b roundedToEightBits(const cv::Mat& grey, const cv::Mat1b& region) {
    if (grey.depth() == CV_8U) {
        return grey.isContinuous() ? grey : grey.clone();
    }
    double darkest = 0;
    double lightest = 0;
    cv::minMaxLoc(grey, &darkest, &lightest, nullptr, nullptr, region);
    const double range = lightest - darkest;
    const bool narrow = range > 1e-4 && range < 0.25;
    cv::Mat1b rounded;
    grey.convertTo(rounded, CV_8U, narrow ? 255 / range : 255, narrow ? -255 * darkest / range : 0);
    return rounded;
}

bool leavesCorners(const Affine& map) {
    return std::abs(map.linear(0, 0) * map.linear(0, 1)) > 1e-9;
}

} // namespace

WorkingImage makeWorkingImage(const Print& print, const Progress& progress) {
    const Scale scale = scaleOf(print);
    const cv::Rect crop = regionBounds(print);
    checkWorkingSize(crop.size(), scale);
    // Scanners record 499 or 501 too, and resampling would only blur those.
    const double magnification = std::abs(scale.ppi - workingPpi) <= 2 ? 1 : workingPpi / scale.ppi;
    const auto [cropToWorking, size] = adjustedGeometry(crop.size(), print.adjustments, magnification);
    const Affine fromOriginal = Affine::translation(-Point(crop.tl())).then(cropToWorking);
    progress.reach(0.2);

    const Intermediate reduced = reduceByBlocks(print.image->pixels(crop), magnification);
    progress.reach(0.4);
    const cv::Mat adjusted = adjustTones(reduced.pixels, print, {scale.ppi * reduced.fromCrop.scale()});
    progress.reach(0.7);
    cv::Mat grey = resampled(adjusted, reduced.fromCrop.inverse().then(cropToWorking), size);

    cv::Mat1b region;
    if (leavesCorners(cropToWorking)) {
        region = polygonMask(outlineOf(crop.size()), cropToWorking, size);
        grey.setTo(cv::mean(grey, region), region == 0);
    }
    if (!print.region.empty()) {
        const cv::Mat1b marked = polygonMask(print.region, fromOriginal, size);
        region = region.empty() ? marked : cv::Mat1b(region & marked);
    }
    progress.reach(1);
    return {roundedToEightBits(grey, region), region, fromOriginal, scale};
}

} // namespace ridgemark
