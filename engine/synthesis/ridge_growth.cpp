#include "engine/synthesis/ridge_growth.h"

#include "engine/synthesis/noise.h"

#include <opencv2/core.hpp>
#include <opencv2/core/hal/intrin.hpp>

#include <algorithm>
#include <array>

namespace ridgemark {
namespace {

constexpr int kernelRadius = 5;
constexpr int kernelRows = 2 * kernelRadius + 1;
constexpr int kernelColumns = 12; // Padded to whole vector registers.
constexpr int kernelOrientations = 48;
constexpr int kernelPeriods = 9;
constexpr double shortestPeriod = 7.5;
constexpr double periodStep = 0.5;
constexpr double sigmaAcross = 2.1;
constexpr double sigmaAlong = 2.3;
/// More rounds leave fewer minutiae; this many leave about as many as a real finger has.
constexpr int growthRounds = 14;
constexpr double growthGain = 1.6;

using GrowthKernel = std::array<float, std::size_t{kernelRows} * kernelColumns>;

/// A Gabor filter that passes its own wave unchanged, shifted by this phase.
GrowthKernel growthKernel(double orientation, double period, double phase) {
    const Point along = directionOf(orientation);
    const Point across = directionOf(orientation + pi / 2);
    GrowthKernel kernel{};
    double gain = 0;
    for (int row = 0; row < kernelRows; ++row) {
        for (int column = 0; column < kernelRows; ++column) {
            const Point offset(column - kernelRadius, row - kernelRadius);
            const Point scaled(offset.dot(along) / sigmaAlong, offset.dot(across) / sigmaAcross);
            const double envelope = std::exp(-scaled.dot(scaled) / 2);
            const double wave = std::cos(2 * pi * offset.dot(across) * growthStep / period + phase);
            kernel[row * kernelColumns + column] = static_cast<float>(envelope * wave);
            gain += envelope * wave * wave;
        }
    }
    for (float& weight : kernel) {
        weight /= static_cast<float>(gain);
    }
    return kernel;
}

std::vector<GrowthKernel> growthBank(double phase) {
    std::vector<GrowthKernel> bank;
    for (int period = 0; period < kernelPeriods; ++period) {
        for (int orientation = 0; orientation < kernelOrientations; ++orientation) {
            bank.push_back(growthKernel((orientation + 0.5) * pi / kernelOrientations,
                                        shortestPeriod + period * periodStep, phase));
        }
    }
    return bank;
}

int kernelIndex(double orientation, double period) {
    const int periodIndex = std::clamp(cvRound((period - shortestPeriod) / periodStep), 0, kernelPeriods - 1);
    return periodIndex * kernelOrientations +
           std::min(static_cast<int>(orientation / pi * kernelOrientations), kernelOrientations - 1);
}

cv::Mat1f filterAlongFlow(const cv::Mat1f& image, const std::vector<GrowthKernel>& bank, const cv::Mat1i& choice) {
    cv::Mat1f padded;
    cv::copyMakeBorder(image, padded, kernelRadius, kernelRadius, kernelRadius, kernelColumns - kernelRadius - 1,
                       cv::BORDER_CONSTANT);
    cv::Mat1f filtered(image.size());
    for (int y = 0; y < image.rows; ++y) {
        for (int x = 0; x < image.cols; ++x) {
            const float* weights = bank[choice(y, x)].data();
            cv::v_float32x4 sums = cv::v_setzero_f32();
            for (int row = 0; row < kernelRows; ++row, weights += kernelColumns) {
                const float* pixels = &padded(y + row, x);
                sums += cv::v_load(weights) * cv::v_load(pixels) + cv::v_load(weights + 4) * cv::v_load(pixels + 4) +
                        cv::v_load(weights + 8) * cv::v_load(pixels + 8);
            }
            filtered(y, x) = cv::v_reduce_sum(sums);
        }
    }
    return filtered;
}

} // namespace

GrownWave growRidges(const FingerFlow& flow, Random& random) {
    static const std::vector<GrowthKernel> cosineBank = growthBank(0);
    static const std::vector<GrowthKernel> sineBank = growthBank(pi / 2);

    const cv::Size size(fingerWidth / growthStep, fingerHeight / growthStep);
    const cv::Mat1f waver = smoothNoise(size, 28, random);
    const cv::Mat1f spread = smoothNoise(size, 36, random);
    GrownWave wave{.cosine = smoothNoise(size, 1, random), .sine = {}, .orientation = cv::Mat1f(size)};
    cv::Mat1i choice(size);
    // The flow changes slowly enough to be worked out once for four samples.
    for (int y = 0; y < size.height; y += 2) {
        for (int x = 0; x < size.width; x += 2) {
            const Point position = fingerPosition({x + 0.5, y + 0.5});
            const double orientation = wrapAngle(flow.orientationAt(position) + radians(2) * waver(y, x), pi);
            const int index = kernelIndex(orientation, flow.periodAt(position) * (1 + 0.035 * spread(y, x)));
            for (const cv::Point corner : {cv::Point(x, y), {x + 1, y}, {x, y + 1}, {x + 1, y + 1}}) {
                wave.orientation(corner) = static_cast<float>(orientation);
                choice(corner) = index;
            }
        }
    }

    for (int round = 0; round < growthRounds; ++round) {
        const cv::Mat1f grown = filterAlongFlow(wave.cosine, cosineBank, choice) * growthGain;
        wave.cosine = cv::min(cv::max(grown, -1), 1);
    }
    wave.sine = filterAlongFlow(wave.cosine, sineBank, choice);
    wave.cosine = filterAlongFlow(wave.cosine, cosineBank, choice);
    return wave;
}

} // namespace ridgemark
