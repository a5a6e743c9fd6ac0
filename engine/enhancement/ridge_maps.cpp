#include "engine/enhancement/ridge_maps.h"

#include "engine/core/angles.h"
#include "engine/enhancement/binarisation.h"
#include "engine/enhancement/gabor.h"
#include "engine/enhancement/normalisation.h"
#include "engine/enhancement/polarity.h"
#include "engine/enhancement/ridge_area.h"
#include "engine/enhancement/tight_curves.h"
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
    float* const angles = maps.orientation[0];
    for (std::size_t cell = 0, cells = frequency.total(); cell < cells; ++cell) {
        constexpr auto halfTurn = static_cast<float>(pi);
        angles[cell] -= angles[cell] >= halfTurn ? halfTurn : 0;
        angles[cell] = angles[cell] < halfTurn ? angles[cell] : 0;
    }
    maps.period = 2 * pi / frequency;
}

} // namespace

RidgeMaps findRidges(const cv::Mat1b& grey, const cv::Mat1b& region, const Progress& progress) {
    const cv::Mat1b padded = paddedToBlocks(grey, cv::BORDER_REPLICATE);
    Normalisation normalised = normalise(padded);
    cv::Mat1b outside;
    if (!region.empty()) {
        outside = paddedToBlocks(region, cv::BORDER_CONSTANT) == 0;
        normalised.image.setTo(0, outside);
    }
    progress.reach(0.2);
    const RidgeFlow flow = followTightCurves(estimateFlow(measureSpectra(normalised.image)), normalised.image);
    progress.reach(0.4);
    const RidgeWaves first = applyGaborFilters(normalised.image, flow);
    const RidgeWaves second = applyGaborFilters(normalised.image, refineFlow(flow, first, measureClarity(first)));
    progress.reach(0.6);

    RidgeMaps maps;
    maps.waves = relaxWaves(second, measureClarity(second));
    maps.quality = measureQuality(maps.waves, normalised.contrast);
    maps.area = findRidgeArea(maps.quality);
    if (!outside.empty()) {
        cv::resize(outside, outside, maps.area.size(), 0, 0, cv::INTER_AREA);
        maps.area.setTo(0, outside);
    }
    maps.lightRidges = showsLightRidges(padded, maps.area, normalised.contrast, outside);
    if (maps.lightRidges) {
        for (cv::Mat1f* signedMap : {&normalised.image, &maps.waves.real, &maps.waves.imaginary}) {
            *signedMap *= -1;
        }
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
