#include "engine/inspection/adjusted_view.h"

#include "engine/preparation/adjusted_geometry.h"
#include "engine/preparation/print_scale.h"
#include "engine/preparation/tones.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace ridgemark {
namespace {

template <typename Kind>
std::ptrdiff_t countOfKind(const Print& print) {
    return std::ranges::count_if(print.adjustments,
                                 [](const Adjustment& step) { return std::holds_alternative<Kind>(step); });
}

cv::Mat1b adjustedBytes(const cv::Mat& pixels, const Print& print, const Scale& scale) {
    const cv::Mat grey = adjustTones(pixels, print, scale);
    cv::Mat1b bytes;
    grey.convertTo(bytes, CV_8U, grey.depth() == CV_8U ? 1 : 255);
    return bytes;
}

} // namespace

bool changesTones(const Print& print) {
    return countOfKind<Rotate>(print) + countOfKind<Mirror>(print) < std::ssize(print.adjustments);
}

bool isInverted(const Print& print) {
    return countOfKind<Invert>(print) % 2 == 1;
}

bool isMirrored(const Print& print) {
    return countOfKind<Mirror>(print) % 2 == 1;
}

AdjustedPixels adjustedPixels(const Print& print, const Progress& progress) {
    constexpr double mostPixels = 12e6;
    const cv::Rect crop = regionBounds(print);
    const int block = std::min({cvCeil(std::sqrt(crop.area() / mostPixels)), crop.width, crop.height});
    cv::Mat pixels = print.image->pixels(crop);
    if (block > 1) {
        const cv::Size size = crop.size() / block;
        cv::Mat reduced;
        cv::resize(pixels(cv::Rect({}, size * block)), reduced, size, 0, 0, cv::INTER_AREA);
        pixels = reduced;
    }
    progress.reach(0.3);
    const double ppi = countOfKind<LocalContrast>(print) > 0 ? scaleOf(print).ppi : workingPpi;
    progress.reach(0.5);
    return {adjustedBytes(pixels, print, {ppi / block}),
            Affine::similarity(block, 0, {-0.5, -0.5}).then(Affine::translation(crop.tl()))};
}

ToneHistogram toneHistogram(const Print& print) {
    constexpr int sampleSide = 256;
    cv::Mat sample;
    cv::resize(print.image->pixels(regionBounds(print)), sample, {sampleSide, sampleSide}, 0, 0, cv::INTER_NEAREST);
    ToneHistogram histogram{};
    for (const std::uint8_t grey : adjustedBytes(sample, print, {})) {
        histogram.at(grey) += 1.0 / (sampleSide * sampleSide);
    }
    return histogram;
}

Levels automaticLevels(const ToneHistogram& histogram) {
    const auto greysClipped = [](auto bin, const auto& end) {
        constexpr double clippedShare = 0.002;
        int count = 0;
        for (double share = 0; bin != end && (share += *bin) <= clippedShare; ++bin) {
            ++count;
        }
        return count / 255.0;
    };
    const Levels levels{greysClipped(histogram.begin(), histogram.end()),
                        1 - greysClipped(histogram.rbegin(), histogram.rend())};
    return levels.white - levels.black > 0.5 / 255 ? levels : Levels{};
}

} // namespace ridgemark
