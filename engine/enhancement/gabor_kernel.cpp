#include "engine/enhancement/axis_waves.h"
#include "engine/enhancement/gabor.h"

#include <opencv2/imgproc.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/enhancement/gabor_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ridgemark::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int filterSide = 16;
constexpr float filterSigma = 3.0F;
// Periods from 4.8 to 18 pixels, as radians per pixel.
constexpr float lowestFrequency = 0.35F;
constexpr float highestFrequency = 1.3F;
// Waves weaker than this fade out instead of being raised to full strength.
constexpr float faintAmplitude = 0.15F;

/// Halves the doubled angle by the half-angle formulas.
RidgeWaves tunedTo(const RidgeFlow& flow) {
    const cv::Size size = flow.frequency.size();
    RidgeWaves waves{cv::Mat1f(size), cv::Mat1f(size), cv::Mat1f(size), cv::Mat1f(size)};
    const float* HWY_RESTRICT const doubledX = flow.doubledX[0];
    const float* HWY_RESTRICT const doubledY = flow.doubledY[0];
    const float* HWY_RESTRICT const frequencies = flow.frequency[0];
    float* HWY_RESTRICT const waveX = waves.waveX[0];
    float* HWY_RESTRICT const waveY = waves.waveY[0];
    for (int cell = 0, cells = size.area(); cell < cells; ++cell) {
        const float length = std::sqrt(doubledX[cell] * doubledX[cell] + doubledY[cell] * doubledY[cell] + 1e-30F);
        const float cosine = HWY_MIN(HWY_MAX(doubledX[cell] / length, -1.0F), 1.0F);
        const float frequency = HWY_MIN(HWY_MAX(frequencies[cell], lowestFrequency), highestFrequency);
        waveX[cell] = std::copysign(frequency * std::sqrt((1 + cosine) / 2), doubledY[cell]);
        waveY[cell] = frequency * std::sqrt((1 - cosine) / 2);
    }
    return waves;
}

} // namespace

RidgeWaves applyGaborFiltersVectorised(const cv::Mat1f& normalised, const RidgeFlow& flow) {
    // Scaled so that a clean wave of deviation 1 gives an amplitude of 1.
    static const AxisWaves<filterSide> filters(cv::getGaussianKernel(filterSide, filterSigma, CV_32F) *
                                               std::pow(2, 0.25));
    constexpr int margin = (filterSide - cellSize) / 2;
    cv::Mat1f image;
    cv::copyMakeBorder(normalised, image, margin, margin, margin, margin, cv::BORDER_CONSTANT);
    const std::size_t rowStep = image.step1();

    const hn::CappedTag<float, filterSide> floats;
    RidgeWaves waves = tunedTo(flow);
    for (int row = 0; row < waves.real.rows; ++row) {
        for (int column = 0; column < waves.real.cols; ++column) {
            const auto& across = filters(waves.waveX(row, column));
            const auto& down = filters(waves.waveY(row, column));
            auto real = hn::Zero(floats);
            auto imaginary = hn::Zero(floats);
            for (std::size_t x = 0; x < filterSide; x += hn::Lanes(floats)) {
                const float* const pixels = &image(row * cellSize, column * cellSize) + x;
                auto even = hn::Zero(floats);
                auto odd = hn::Zero(floats);
                // Rows equally far above and below the centre share a coefficient.
                for (std::size_t y = 0; y < filterSide / 2; ++y) {
                    const auto above = hn::LoadU(floats, pixels + y * rowStep);
                    const auto below = hn::LoadU(floats, pixels + (filterSide - 1 - y) * rowStep);
                    even = hn::MulAdd(above + below, hn::Set(floats, down.cosine[y]), even);
                    odd = hn::MulAdd(above - below, hn::Set(floats, down.sine[y]), odd);
                }
                const auto cosine = hn::LoadU(floats, &across.cosine[x]);
                const auto sine = hn::LoadU(floats, &across.sine[x]);
                real += even * cosine - odd * sine;
                imaginary -= even * sine + odd * cosine;
            }
            waves.real(row, column) = hn::GetLane(hn::SumOfLanes(floats, real));
            waves.imaginary(row, column) = hn::GetLane(hn::SumOfLanes(floats, imaginary));
        }
    }
    return waves;
}

cv::Mat1f drawWavesVectorised(const RidgeWaves& waves, const cv::Mat1b& area) {
    constexpr int side = 2 * cellSize;
    static const AxisWaves<side> tents(cv::Mat1f({1, 3, 5, 7, 7, 5, 3, 1}) / side);
    constexpr int margin = cellSize / 2;
    const cv::Size size = area.size() * cellSize;
    cv::Mat1f image = cv::Mat1f::zeros(size + cv::Size(2 * margin, 2 * margin));
    const hn::CappedTag<float, side> floats;
    // Alternate cells do not overlap, so their sums need not wait for each other.
    for (int pass = 0; pass < 2 * area.rows; ++pass) {
        const int row = pass / 2;
        for (int column = pass % 2; column < area.cols; column += 2) {
            if (area(row, column) == 0) {
                continue;
            }
            const auto& across = tents(waves.waveX(row, column));
            const auto& down = tents(waves.waveY(row, column));
            const float real = waves.real(row, column);
            const float imaginary = waves.imaginary(row, column);
            const float gain = 1 / std::sqrt(real * real + imaginary * imaginary + faintAmplitude * faintAmplitude);
            for (std::size_t x = 0; x < side; x += hn::Lanes(floats)) {
                const auto cosine = hn::LoadU(floats, &across.cosine[x]) * hn::Set(floats, gain);
                const auto sine = hn::LoadU(floats, &across.sine[x]) * hn::Set(floats, gain);
                const auto even = hn::Set(floats, real) * cosine - hn::Set(floats, imaginary) * sine;
                const auto odd = hn::Set(floats, real) * sine + hn::Set(floats, imaginary) * cosine;
                float* pixels = &image(row * cellSize, column * cellSize) + x;
                for (int y = 0, rowStep = image.cols; y < side; ++y, pixels += rowStep) {
                    const auto wave = even * hn::Set(floats, down.cosine[y]) - odd * hn::Set(floats, down.sine[y]);
                    hn::StoreU(hn::LoadU(floats, pixels) + wave, floats, pixels);
                }
            }
        }
    }
    return image(cv::Rect({margin, margin}, size));
}

} // namespace ridgemark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgemark {

HWY_EXPORT(applyGaborFiltersVectorised);
HWY_EXPORT(drawWavesVectorised);

RidgeWaves applyGaborFilters(const cv::Mat1f& normalised, const RidgeFlow& flow) {
    return HWY_DYNAMIC_DISPATCH(applyGaborFiltersVectorised)(normalised, flow);
}

cv::Mat1f drawWaves(const RidgeWaves& waves, const cv::Mat1b& area) {
    return HWY_DYNAMIC_DISPATCH(drawWavesVectorised)(waves, area);
}

} // namespace ridgemark
#endif
