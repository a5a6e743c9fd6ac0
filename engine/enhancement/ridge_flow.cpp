#include "engine/enhancement/ridge_flow.h"

#include "engine/core/angles.h"
#include "engine/enhancement/smoothing.h"
#include "engine/enhancement/wave_links.h"

#include <opencv2/core.hpp>

namespace ridgemark {
namespace {

// Sigmas in blocks. A block's neighbours out to a few ridges vote on which of its directions are ridges.
constexpr float votingSigma = 3.0F;
constexpr int votingRounds = 2;
constexpr float unsupportedShare = 0.08F;
// A weak block borrows from those near it, and failing that from those farther off.
constexpr float nearSigma = 1.3F;
constexpr float nearWeight = 0.3F;
constexpr float farSigma = 3.5F;
constexpr float farWeight = 0.06F;
// Sigmas in cells.
constexpr float directionSigma = 1.2F;
constexpr float frequencySigma = 3.2F;
// What the first estimate weighs against a perfectly clear measured wave.
constexpr float firstEstimateWeight = 0.1F;

/// Keeps of each block's strength what its neighbours support. A crease or a stroke across the ridges loses the vote.
cv::Mat_<PerDirection> supportedStrength(const cv::Mat_<PerDirection>& strength) {
    cv::Mat_<PerDirection> supported = strength.clone();
    for (int round = 0; round < votingRounds; ++round) {
        const cv::Mat_<PerDirection> votes = blurred(supported, votingSigma);
        for (int row = 0; row < strength.rows; ++row) {
            for (int column = 0; column < strength.cols; ++column) {
                const PerDirection& vote = votes(row, column);
                const float scale = 1 / (*std::max_element(vote.val, vote.val + waveDirections) + 1e-12F);
                for (int direction = 0; direction < waveDirections; ++direction) {
                    supported(row, column)[direction] =
                        strength(row, column)[direction] * (vote[direction] * scale + unsupportedShare);
                }
            }
        }
    }
    return supported;
}

cv::Mat1f spreadToWeakBlocks(const cv::Mat1f& blocks) {
    const cv::Mat1f spread = blocks + nearWeight * blurred(blocks, nearSigma) + farWeight * blurred(blocks, farSigma);
    return enlarged(spread, spectrumBlockSize / cellSize);
}

} // namespace

RidgeFlow estimateFlow(const LocalSpectra& spectra) {
    PerDirection cosines;
    PerDirection sines;
    for (int direction = 0; direction < waveDirections; ++direction) {
        cosines[direction] = static_cast<float>(std::cos(2 * pi * direction / waveDirections));
        sines[direction] = static_cast<float>(std::sin(2 * pi * direction / waveDirections));
    }
    const cv::Mat_<PerDirection> strength = supportedStrength(spectra.strength);
    cv::Mat1f doubledX(strength.size());
    cv::Mat1f doubledY(strength.size());
    cv::Mat1f frequency(strength.size());
    cv::Mat1f weight(strength.size());
    for (int row = 0; row < strength.rows; ++row) {
        for (int column = 0; column < strength.cols; ++column) {
            const PerDirection& block = strength(row, column);
            doubledX(row, column) = block.dot(cosines);
            doubledY(row, column) = block.dot(sines);
            frequency(row, column) = block.dot(spectra.frequency(row, column));
            weight(row, column) = block.dot(PerDirection::ones());
        }
    }
    return {spreadToWeakBlocks(doubledX), spreadToWeakBlocks(doubledY),
            spreadToWeakBlocks(blurred(frequency, nearSigma)) / spreadToWeakBlocks(blurred(weight, nearSigma))};
}

RidgeFlow refineFlow(const RidgeFlow& flow, const RidgeWaves& waves, const cv::Mat1f& clarity) {
    const cv::Mat1f waveX = waves.waveX + phaseDrift(waves, {1, 0});
    const cv::Mat1f waveY = waves.waveY + phaseDrift(waves, {0, 1});
    const cv::Size size = clarity.size();
    RidgeFlow measured{cv::Mat1f(size), cv::Mat1f(size), cv::Mat1f(size)};
    cv::Mat1f weights(size);
    for (int row = 0; row < size.height; ++row) {
#pragma omp simd
        for (int column = 0; column < size.width; ++column) {
            const float x = waveX(row, column);
            const float y = waveY(row, column);
            const float squared = x * x + y * y + 1e-9F;
            const float real = waves.real(row, column);
            const float imaginary = waves.imaginary(row, column);
            const float weight = (real * real + imaginary * imaginary) * clarity(row, column) * clarity(row, column);
            const float firstX = flow.doubledX(row, column);
            const float firstY = flow.doubledY(row, column);
            const float first = firstEstimateWeight / std::sqrt(firstX * firstX + firstY * firstY + 1e-30F);
            measured.doubledX(row, column) = weight * (x * x - y * y) / squared + first * firstX;
            measured.doubledY(row, column) = weight * 2 * x * y / squared + first * firstY;
            measured.frequency(row, column) =
                weight * std::sqrt(squared) + firstEstimateWeight * flow.frequency(row, column);
            weights(row, column) = weight + firstEstimateWeight;
        }
    }
    return {blurred(measured.doubledX, directionSigma), blurred(measured.doubledY, directionSigma),
            blurred(measured.frequency, frequencySigma) / blurred(weights, frequencySigma)};
}

} // namespace ridgemark
