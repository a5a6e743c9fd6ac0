#include "engine/enhancement/wave_links.h"

#include <opencv2/core.hpp>

#include <array>

namespace ridgemark {
namespace {

constexpr int relaxationRounds = 8;
// Weights of a neighbour straight along the ridge, one straight across it, and the cell's own clear measurement.
constexpr float alongWeight = 1.0F;
constexpr float acrossWeight = 0.05F;
constexpr float ownWeight = 8.0F;
constexpr float unclearOwnWeight = 0.15F;

/// From every cell to its neighbour one step on. Cells are taken as one long row; links that would wrap weigh nothing.
struct WaveLinks {
    int offset = 0;
    int count = 0;
    cv::Mat1f cosine; ///< Of the phase gained on the way, times the weight.
    cv::Mat1f sine;
    cv::Mat1f weight;
    cv::Mat1f sign; ///< -1 where the neighbour's wave vector points the other way.

    WaveLinks(const RidgeWaves& waves, cv::Point step, float along, float across)
        : offset(step.y * waves.real.cols + step.x), count(static_cast<int>(waves.real.total()) - offset),
          weight(waves.real.size(), 0.0F), sign(waves.real.size(), 0.0F) {
        cv::Mat1f phase(waves.real.size(), 0.0F);
        const float* __restrict const x = waves.waveX[0];
        const float* __restrict const y = waves.waveY[0];
        float* __restrict const signs = sign[0];
        float* __restrict const phases = phase[0];
        float* __restrict const weights = weight[0];
        const auto stepX = static_cast<float>(step.x);
        const auto stepY = static_cast<float>(step.y);
        const float squaredLength = stepX * stepX + stepY * stepY;
        for (int cell = 0, end = count, ahead = offset; cell < end; ++cell) {
            const float flip = x[cell] * x[cell + ahead] + y[cell] * y[cell + ahead] < 0 ? -1.0F : 1.0F;
            const float meanX = (x[cell] + flip * x[cell + ahead]) / 2;
            const float meanY = (y[cell] + flip * y[cell + ahead]) / 2;
            const float gained = meanX * stepX + meanY * stepY;
            const float alongness = 1 - gained * gained / (squaredLength * (meanX * meanX + meanY * meanY));
            signs[cell] = flip;
            phases[cell] = gained * cellSize;
            weights[cell] = (across + (along - across) * alongness * alongness) / std::sqrt(squaredLength);
        }
        if (step.x != 0) {
            weight.col(step.x > 0 ? weight.cols - 1 : 0) = 0.0F;
        }
        cv::polarToCart(weight, phase, cosine, sine);
    }

    /// Adds to both ends of every link what the other end predicts.
    void addPredictions(const RidgeWaves& waves, cv::Mat1f& realSums, cv::Mat1f& imaginarySums) const {
        const float* __restrict const real = waves.real[0];
        const float* __restrict const imaginary = waves.imaginary[0];
        const float* __restrict const cosines = cosine[0];
        const float* __restrict const sines = sine[0];
        const float* __restrict const signs = sign[0];
        float* __restrict const realSum = realSums[0];
        float* __restrict const imaginarySum = imaginarySums[0];
        for (int cell = 0, end = count, ahead = offset; cell < end; ++cell) {
            const float flipped = signs[cell] * imaginary[cell + ahead];
            realSum[cell] += cosines[cell] * real[cell + ahead] + sines[cell] * flipped;
            imaginarySum[cell] += cosines[cell] * flipped - sines[cell] * real[cell + ahead];
        }
        for (int cell = 0, end = count, ahead = offset; cell < end; ++cell) {
            realSum[cell + ahead] += cosines[cell] * real[cell] - sines[cell] * imaginary[cell];
            imaginarySum[cell + ahead] += signs[cell] * (cosines[cell] * imaginary[cell] + sines[cell] * real[cell]);
        }
    }
};

} // namespace

cv::Mat1f phaseDrift(const RidgeWaves& waves, cv::Point axis) {
    const WaveLinks links(waves, axis, 1, 1);
    const float* const real = waves.real[0];
    const float* const imaginary = waves.imaginary[0];
    cv::Mat1f inPhase(waves.real.size(), 1e-6F);
    cv::Mat1f ahead(waves.real.size(), 0.0F);
    for (int cell = 0; cell < links.count; ++cell) {
        const int next = cell + links.offset;
        const float expectedReal = links.cosine(cell) * real[cell] - links.sine(cell) * imaginary[cell];
        const float expectedImaginary = links.cosine(cell) * imaginary[cell] + links.sine(cell) * real[cell];
        const float flipped = links.sign(cell) * imaginary[next];
        const float dot = expectedReal * real[next] + expectedImaginary * flipped;
        const float cross = expectedReal * flipped - expectedImaginary * real[next];
        inPhase(cell) += dot;
        ahead(cell) += cross;
        inPhase(next) += dot;
        ahead(next) += links.sign(cell) * cross;
    }
    // Twice the tangent of the half angle: close to the angle itself, and bounded here where the phase jumps.
    cv::Mat1f length;
    cv::magnitude(inPhase, ahead, length);
    return ahead / (length + cv::max(inPhase, 0.0F) + 1e-9F) * (2.0 / cellSize);
}

RidgeWaves relaxWaves(const RidgeWaves& waves, const cv::Mat1f& clarity) {
    const std::array links{
        WaveLinks(waves, {1, 0}, alongWeight, acrossWeight), WaveLinks(waves, {0, 1}, alongWeight, acrossWeight),
        WaveLinks(waves, {1, 1}, alongWeight, acrossWeight), WaveLinks(waves, {-1, 1}, alongWeight, acrossWeight)};
    const cv::Mat1f squared = clarity.mul(clarity);
    const cv::Mat1f own = squared.mul(squared) * ownWeight + unclearOwnWeight;
    cv::Mat1f total = own.clone();
    for (const WaveLinks& link : links) {
        total += link.weight;
        cv::Mat farEnds = total.reshape(1, 1).colRange(link.offset, link.offset + link.count);
        farEnds += link.weight.reshape(1, 1).colRange(0, link.count);
    }
    const cv::Mat1f share = 1 / total;

    RidgeWaves relaxed{waves.waveX, waves.waveY, waves.real.clone(), waves.imaginary.clone()};
    cv::Mat1f real;
    cv::Mat1f imaginary;
    for (int round = 0; round < relaxationRounds; ++round) {
        cv::multiply(waves.real, own, real);
        cv::multiply(waves.imaginary, own, imaginary);
        for (const WaveLinks& link : links) {
            link.addPredictions(relaxed, real, imaginary);
        }
        cv::multiply(real, share, relaxed.real);
        cv::multiply(imaginary, share, relaxed.imaginary);
    }
    return relaxed;
}

} // namespace ridgemark
