#include "engine/preparation/tones.h"

#include "engine/preparation/grey_conversion.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace ridgemark {
namespace {

/// About four ridges.
constexpr double localContrastMillimetres = 2;

void clampTones(cv::Mat1f& grey) {
    cv::threshold(grey, grey, 1, 1, cv::THRESH_TRUNC);
    cv::threshold(grey, grey, 0, 0, cv::THRESH_TOZERO);
}

/// A gamma above 1 lightens the middle tones, as in photo editors.
void applyLevels(cv::Mat1f& grey, const Levels& levels) {
    const double gain = 1 / std::max(levels.white - levels.black, 1e-6);
    grey.convertTo(grey, CV_32F, gain, -levels.black * gain);
    clampTones(grey);
    if (levels.gamma != 1) {
        cv::pow(grey, 1 / std::max(levels.gamma, 0.01), grey);
    }
}

/// Blends toward an image whose every neighbourhood has the same mean and spread.
void applyLocalContrast(cv::Mat1f& grey, double strength, const Scale& scale) {
    constexpr float wantedSpread = 0.25F;
    constexpr float noiseSpread = 0.01F; // Keeps blank paper from turning into noise.
    const int side = std::max(3, cvRound(scale.pixels(localContrastMillimetres)) | 1);
    cv::Mat1f detail;
    cv::blur(grey, detail, {side, side});
    cv::subtract(grey, detail, detail);
    cv::Mat1f spread;
    cv::absdiff(detail, 0, spread);
    cv::blur(spread, spread, {side, side});
    cv::add(spread, noiseSpread, spread);
    cv::divide(detail, spread, detail, wantedSpread);
    cv::addWeighted(grey, 1 - strength, detail, strength, strength / 2, grey);
    clampTones(grey);
}

bool changesGrey(const Adjustment& adjustment) {
    return std::holds_alternative<Levels>(adjustment) || std::holds_alternative<LocalContrast>(adjustment) ||
           std::holds_alternative<Invert>(adjustment);
}

/// The last choice holds, wherever it stands in the list: the other steps need grey.
std::optional<Channel> chosenChannel(const std::vector<Adjustment>& adjustments) {
    std::optional<Channel> channel;
    for (const Adjustment& adjustment : adjustments) {
        if (const auto* choice = std::get_if<ChooseChannel>(&adjustment)) {
            channel = choice->channel;
        }
    }
    return channel;
}

cv::Mat withEightBits(const cv::Mat& pixels, double white) {
    if (pixels.depth() == CV_8U) {
        return pixels;
    }
    cv::Mat converted;
    pixels.convertTo(converted, CV_8U, 255 / white);
    return converted;
}

} // namespace

cv::Mat displayedOriginal(const SourceImage& image) {
    return withEightBits(image.pixels, whiteLevel(image.pixels));
}

cv::Mat1b tonallyAdjusted(const Print& print, const Scale& scale) {
    return withEightBits(adjustTones(print.image->pixels, print, scale), 1);
}

cv::Mat adjustTones(const cv::Mat& pixels, const Print& print, const Scale& scale) {
    if (pixels.type() == CV_8UC1 && std::ranges::none_of(print.adjustments, changesGrey)) {
        return pixels;
    }
    cv::Mat1f grey = GreyConversion(print.image->pixels, chosenChannel(print.adjustments))(pixels);
    for (const Adjustment& adjustment : print.adjustments) {
        if (const auto* levels = std::get_if<Levels>(&adjustment)) {
            applyLevels(grey, *levels);
        } else if (const auto* contrast = std::get_if<LocalContrast>(&adjustment)) {
            applyLocalContrast(grey, contrast->strength, scale);
        } else if (std::holds_alternative<Invert>(adjustment)) {
            cv::subtract(1, grey, grey);
        }
    }
    return grey;
}

} // namespace ridgemark
