#include "engine/enhancement/ridge_maps.h"

#include "engine/core/angles.h"
#include "engine/enhancement/binarisation.h"
#include "engine/enhancement/gabor.h"
#include "engine/enhancement/normalisation.h"
#include "engine/enhancement/ridge_area.h"
#include "engine/enhancement/wave_links.h"

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

cv::Mat1b paddedToBlocks(const cv::Mat1b& image, cv::BorderTypes border) {
    const auto shortfall = [](int length) {
        return static_cast<int>(cv::alignSize(length, spectrumBlockSize)) - length;
    };
    cv::Mat1b padded;
    cv::copyMakeBorder(image, padded, 0, shortfall(image.rows), 0, shortfall(image.cols), border | cv::BORDER_ISOLATED);
    return padded;
}

void describeFlow(RidgeMaps& maps) {
    cv::Mat1f frequency;
    // Turns the wave vector a quarter turn, into the ridges' direction with y upwards.
    cv::cartToPolar(maps.waves.waveY, maps.waves.waveX, frequency, maps.orientation);
    for (float& angle : maps.orientation) {
        angle = static_cast<float>(wrapAngle(angle, pi));
    }
    maps.period = 2 * pi / frequency;
}

} // namespace

RidgeMaps findRidges(const cv::Mat1b& grey, const cv::Mat1b& region, const Progress& progress) {
    Normalisation normalised = normalise(paddedToBlocks(grey, cv::BORDER_REPLICATE));
    cv::Mat1b outside;
    if (!region.empty()) {
        outside = paddedToBlocks(region, cv::BORDER_CONSTANT) == 0;
        normalised.image.setTo(0, outside);
    }
    progress.reach(0.2);
    const RidgeFlow flow = estimateFlow(measureSpectra(normalised.image));
    progress.reach(0.4);
    const RidgeWaves first = applyGaborFilters(normalised.image, flow);
    const RidgeWaves second = applyGaborFilters(normalised.image, refineFlow(flow, first, measureClarity(first)));
    progress.reach(0.6);

    RidgeMaps maps;
    maps.waves = relaxWaves(second, measureClarity(second));
    maps.quality = measureClarity(maps.waves);
    maps.area = findRidgeArea(maps.quality, normalised.contrast);
    if (!outside.empty()) {
        cv::resize(outside, outside, maps.area.size(), 0, 0, cv::INTER_AREA);
        maps.area.setTo(0, outside);
    }
    describeFlow(maps);
    progress.reach(0.8);

    const cv::Rect image({}, grey.size());
    const cv::Mat1f enhanced = drawWaves(maps.waves, maps.area);
    maps.normalised = normalised.image(image).clone();
    maps.enhanced = enhanced(image).clone();
    maps.binary = binarise(enhanced, maps.waves, maps.area)(image).clone();
    return maps;
}

} // namespace ridgemark
