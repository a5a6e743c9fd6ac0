#include "engine/enhancement/wave_links.h"

#include <opencv2/core.hpp>

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/enhancement/wave_links_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ridgemark::HWY_NAMESPACE {
namespace {

constexpr int relaxationRounds = 8;
// Weights of a neighbour straight along the ridge, one straight across it, and the cell's own measurement.
constexpr float alongWeight = 1.0F;
constexpr float acrossWeight = 0.05F;
constexpr float ownWeight = 8.0F;
constexpr float unclearOwnWeight = 0.2F;

// The loops here are plain ones over cells, taken as one long row, which the compiler vectorises for each target.

/// From every cell to its neighbour one step on. Links that would leave the grid weigh nothing.
struct WaveLinks {
    int offset = 0;
    int count = 0;
    cv::Mat1f cosine; ///< Of the phase gained on the way, times the weight.
    cv::Mat1f sine;
    cv::Mat1f weight;
    cv::Mat1f sign; ///< -1 where the neighbour's wave vector points the other way.
};

/// The cosine of an angle in turns, of up to a few turns, to within 0.001.
HWY_INLINE float cosineOfTurns(float turns) {
    const float fromCrest = turns + 4 - static_cast<float>(static_cast<int>(turns + 4.5F));
    const float quarter = 0.25F - std::abs(fromCrest);
    return quarter * (6.2812F + quarter * quarter * (-41.095F + 73.586F * quarter * quarter));
}

WaveLinks linksOf(const RidgeWaves& waves, cv::Point step, float along, float across) {
    const cv::Size size = waves.real.size();
    const int ahead = step.y * size.width + step.x;
    const int count = size.area() - ahead;
    WaveLinks links{ahead, count, cv::Mat1f(size), cv::Mat1f(size), cv::Mat1f(size), cv::Mat1f(size)};
    const float* const x = waves.waveX[0];
    const float* const y = waves.waveY[0];
    float* const signs = links.sign[0];
    float* const cosines = links.cosine[0];
    float* const sines = links.sine[0];
    float* const weights = links.weight[0];
    const auto stepX = static_cast<float>(step.x);
    const auto stepY = static_cast<float>(step.y);
    const float squaredLength = stepX * stepX + stepY * stepY;
    const float nearness = 1 / std::sqrt(squaredLength);
#pragma omp simd
    for (int cell = 0; cell < count; ++cell) {
        const float flip = x[cell] * x[cell + ahead] + y[cell] * y[cell + ahead] < 0 ? -1.0F : 1.0F;
        const float meanX = (x[cell] + flip * x[cell + ahead]) / 2;
        const float meanY = (y[cell] + flip * y[cell + ahead]) / 2;
        const float gained = meanX * stepX + meanY * stepY;
        const float alongness = 1 - gained * gained / (squaredLength * (meanX * meanX + meanY * meanY));
        const float weight = (across + (along - across) * alongness * alongness) * nearness;
        const float turns = gained * (cellSize / static_cast<float>(2 * CV_PI));
        signs[cell] = flip;
        weights[cell] = weight;
        cosines[cell] = weight * cosineOfTurns(turns);
        sines[cell] = weight * cosineOfTurns(turns - 0.25F);
    }
    for (int cell = step.x > 0 ? size.width - 1 : 0; step.x != 0 && cell < count; cell += size.width) {
        weights[cell] = cosines[cell] = sines[cell] = 0;
    }
    return links;
}

/// Adds to both ends of every link what the other end predicts.
void addPredictions(const WaveLinks& links, const RidgeWaves& waves, float* realSum, float* imaginarySum) {
    const float* const real = waves.real[0];
    const float* const imaginary = waves.imaginary[0];
    const float* const cosines = links.cosine[0];
    const float* const sines = links.sine[0];
    const float* const signs = links.sign[0];
    const int count = links.count;
    const int ahead = links.offset;
#pragma omp simd
    for (int cell = 0; cell < count; ++cell) {
        const float flipped = signs[cell] * imaginary[cell + ahead];
        realSum[cell] += cosines[cell] * real[cell + ahead] + sines[cell] * flipped;
        imaginarySum[cell] += cosines[cell] * flipped - sines[cell] * real[cell + ahead];
    }
#pragma omp simd
    for (int cell = 0; cell < count; ++cell) {
        realSum[cell + ahead] += cosines[cell] * real[cell] - sines[cell] * imaginary[cell];
        imaginarySum[cell + ahead] += signs[cell] * (cosines[cell] * imaginary[cell] + sines[cell] * real[cell]);
    }
}

} // namespace

cv::Mat1f phaseDriftVectorised(const RidgeWaves& waves, cv::Point axis) {
    const WaveLinks links = linksOf(waves, axis, 1, 1);
    const float* const real = waves.real[0];
    const float* const imaginary = waves.imaginary[0];
    const float* const cosines = links.cosine[0];
    const float* const sines = links.sine[0];
    const float* const signs = links.sign[0];
    const int ahead = links.offset;
    const int cells = links.count + ahead;
    // For each link, how the far wave stands to its prediction. A link's values are at the index of its far end.
    std::vector<float> inPhase(cells + ahead);
    std::vector<float> leadFromNear(cells + ahead);
    std::vector<float> leadFromFar(cells + ahead);
#pragma omp simd
    for (int cell = 0; cell < cells - ahead; ++cell) {
        const float expectedReal = cosines[cell] * real[cell] - sines[cell] * imaginary[cell];
        const float expectedImaginary = cosines[cell] * imaginary[cell] + sines[cell] * real[cell];
        const float flipped = signs[cell] * imaginary[cell + ahead];
        const float lead = expectedReal * flipped - expectedImaginary * real[cell + ahead];
        inPhase[cell + ahead] = expectedReal * real[cell + ahead] + expectedImaginary * flipped;
        leadFromNear[cell + ahead] = lead;
        leadFromFar[cell + ahead] = lead * signs[cell];
    }
    cv::Mat1f drift(waves.real.size());
    float* const drifts = drift[0];
#pragma omp simd
    for (int cell = 0; cell < cells; ++cell) {
        const float dot = inPhase[cell] + inPhase[cell + ahead];
        const float lead = leadFromFar[cell] + leadFromNear[cell + ahead];
        // Twice the tangent of the half angle: close to the angle itself, and bounded here where the phase jumps.
        drifts[cell] = 2 * lead / (std::sqrt(dot * dot + lead * lead) + HWY_MAX(dot, 0.0F) + 1e-6F) / cellSize;
    }
    return drift;
}

RidgeWaves relaxWavesVectorised(const RidgeWaves& waves, const cv::Mat1f& clarity) {
    const std::array links{
        linksOf(waves, {1, 0}, alongWeight, acrossWeight), linksOf(waves, {0, 1}, alongWeight, acrossWeight),
        linksOf(waves, {1, 1}, alongWeight, acrossWeight), linksOf(waves, {-1, 1}, alongWeight, acrossWeight)};
    const cv::Mat1f squared = clarity.mul(clarity);
    const cv::Mat1f own = squared.mul(squared, ownWeight) + unclearOwnWeight;
    cv::Mat1f total = own.clone();
    for (const WaveLinks& link : links) {
        for (const int first : {0, link.offset}) {
            cv::Mat ends = total.reshape(1, 1).colRange(first, first + link.count);
            ends += link.weight.reshape(1, 1).colRange(0, link.count);
        }
    }
    const cv::Mat1f share = 1 / total;

    RidgeWaves relaxed{waves.waveX, waves.waveY, waves.real.clone(), waves.imaginary.clone()};
    cv::Mat1f real;
    cv::Mat1f imaginary;
    for (int round = 0; round < relaxationRounds; ++round) {
        cv::multiply(waves.real, own, real);
        cv::multiply(waves.imaginary, own, imaginary);
        for (const WaveLinks& link : links) {
            addPredictions(link, relaxed, real[0], imaginary[0]);
        }
        cv::multiply(real, share, relaxed.real);
        cv::multiply(imaginary, share, relaxed.imaginary);
    }
    return relaxed;
}

} // namespace ridgemark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgemark {

HWY_EXPORT(phaseDriftVectorised);
HWY_EXPORT(relaxWavesVectorised);

cv::Mat1f phaseDrift(const RidgeWaves& waves, cv::Point axis) {
    return HWY_DYNAMIC_DISPATCH(phaseDriftVectorised)(waves, axis);
}

RidgeWaves relaxWaves(const RidgeWaves& waves, const cv::Mat1f& clarity) {
    return HWY_DYNAMIC_DISPATCH(relaxWavesVectorised)(waves, clarity);
}

} // namespace ridgemark
#endif
