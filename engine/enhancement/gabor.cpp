#include "engine/enhancement/gabor.h"

#include "engine/core/angles.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <vector>

namespace ridgemark {
namespace {

constexpr int filterSide = 16;
constexpr float filterSigma = 3.3F;
// Periods from 4.8 to 18 pixels, as radians per pixel.
constexpr float lowestFrequency = 0.35F;
constexpr float highestFrequency = 1.3F;
constexpr int stepsPerRadian = 128;
// Waves weaker than this fade out instead of being raised to full strength.
constexpr float faintAmplitude = 0.15F;

/// One axis of a windowed wave, for every frequency. A round window makes the filter the product of two of these.
template <int Side>
class AxisWaves {
public:
    struct Wave {
        std::array<float, Side> cosine;
        std::array<float, Side> sine;
    };

    explicit AxisWaves(const cv::Mat1f& window) : waves_(2 * reach + 1) {
        for (int step = -reach; step <= reach; ++step) {
            for (int sample = 0; sample < Side; ++sample) {
                const double phase = (sample - (Side - 1) / 2.0) * step / stepsPerRadian;
                waves_[step + reach].cosine[sample] = window(sample) * static_cast<float>(std::cos(phase));
                waves_[step + reach].sine[sample] = window(sample) * static_cast<float>(std::sin(phase));
            }
        }
    }

    const Wave& operator()(float frequency) const { return waves_[cvRound(frequency * stepsPerRadian) + reach]; }

private:
    static constexpr int reach = 2 * stepsPerRadian;
    std::vector<Wave> waves_;
};

RidgeWaves tunedTo(const RidgeFlow& flow) {
    cv::Mat1f doubledAngle;
    cv::phase(flow.doubledX * 1e6, flow.doubledY * 1e6, doubledAngle);
    const cv::Size size = doubledAngle.size();
    RidgeWaves waves{{}, {}, cv::Mat1f(size), cv::Mat1f(size)};
    const cv::Mat1f frequency = cv::min(cv::max(flow.frequency, lowestFrequency), highestFrequency);
    cv::polarToCart(frequency, doubledAngle / 2, waves.waveX, waves.waveY);
    return waves;
}

} // namespace

RidgeWaves applyGaborFilters(const cv::Mat1f& normalised, const RidgeFlow& flow) {
    // Scaled so that a clean wave of deviation 1 gives an amplitude of 1.
    static const AxisWaves<filterSide> filters(cv::getGaussianKernel(filterSide, filterSigma, CV_32F) *
                                               std::pow(2, 0.25));
    constexpr int margin = (filterSide - cellSize) / 2;
    cv::Mat1f image;
    cv::copyMakeBorder(normalised, image, margin, margin, margin, margin, cv::BORDER_CONSTANT);

    RidgeWaves waves = tunedTo(flow);
    for (int row = 0; row < waves.real.rows; ++row) {
        for (int column = 0; column < waves.real.cols; ++column) {
            const auto& across = filters(waves.waveX(row, column));
            const auto& down = filters(waves.waveY(row, column));
            std::array<float, filterSide> even{};
            std::array<float, filterSide> odd{};
            for (int y = 0; y < filterSide; ++y) {
                const float* const pixels = &image(row * cellSize + y, column * cellSize);
                for (int x = 0; x < filterSide; ++x) {
                    even[x] += pixels[x] * down.cosine[y];
                    odd[x] += pixels[x] * down.sine[y];
                }
            }
            float real = 0;
            float imaginary = 0;
            for (int x = 0; x < filterSide; ++x) {
                real += even[x] * across.cosine[x] - odd[x] * across.sine[x];
                imaginary -= even[x] * across.sine[x] + odd[x] * across.cosine[x];
            }
            waves.real(row, column) = real;
            waves.imaginary(row, column) = imaginary;
        }
    }
    return waves;
}

cv::Mat1f drawWaves(const RidgeWaves& waves, const cv::Mat1b& area) {
    constexpr int side = 2 * cellSize;
    static const AxisWaves<side> tents(cv::Mat1f({1, 3, 5, 7, 7, 5, 3, 1}) / side);
    constexpr int margin = cellSize / 2;
    const cv::Size size = area.size() * cellSize;
    cv::Mat1f image(size + cv::Size(2 * margin, 2 * margin), 0.0F);
    for (int row = 0; row < area.rows; ++row) {
        for (int column = 0; column < area.cols; ++column) {
            if (area(row, column) == 0) {
                continue;
            }
            const auto& across = tents(waves.waveX(row, column));
            const auto& down = tents(waves.waveY(row, column));
            float real = waves.real(row, column);
            float imaginary = waves.imaginary(row, column);
            const float gain = 1 / std::sqrt(real * real + imaginary * imaginary + faintAmplitude * faintAmplitude);
            real *= gain;
            imaginary *= gain;
            for (int y = 0; y < side; ++y) {
                const float even = real * down.cosine[y] - imaginary * down.sine[y];
                const float odd = real * down.sine[y] + imaginary * down.cosine[y];
                float* __restrict const pixels = &image(row * cellSize + y, column * cellSize);
                for (int x = 0; x < side; ++x) {
                    pixels[x] += even * across.cosine[x] - odd * across.sine[x];
                }
            }
        }
    }
    return image(cv::Rect({margin, margin}, size));
}

} // namespace ridgemark
