#include "engine/enhancement/local_spectra.h"

#include "engine/core/angles.h"
#include "engine/enhancement/smoothing.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <vector>

namespace ridgemark {
namespace {

// The transform reads a half-size image: a window of 16 samples spans 32 pixels, and bin n has a period of 32 / n.
constexpr int windowSide = 16;
constexpr int windowHop = spectrumBlockSize / 2;
constexpr int binsAcross = 8;
constexpr int highestBin = 6;
constexpr float windowSigma = 4.0F;
// Periods in pixels. Adults' ridges lie near the first; the spread is that of the period's logarithm.
constexpr float usualPeriod = 8.8F;
constexpr float periodSpread = 0.42F;

/// The real parts of a row's bins, then the imaginary ones.
using RowTransform = std::array<float, 2 * binsAcross>;

struct SpectrumBin {
    int x = 0;
    int y = 0;
    float frequency = 0;
    PerDirection shares{};
};

struct WindowedWaves {
    std::array<RowTransform, windowSide> samples{};

    WindowedWaves() {
        const cv::Mat1f window = cv::getGaussianKernel(windowSide, windowSigma, CV_32F);
        for (int sample = 0; sample < windowSide; ++sample) {
            for (int bin = 0; bin < binsAcross; ++bin) {
                const double phase = 2 * pi * bin * sample / windowSide;
                samples[sample][bin] = window(sample) * static_cast<float>(std::cos(phase));
                samples[sample][binsAcross + bin] = window(sample) * static_cast<float>(std::sin(phase));
            }
        }
    }
};

std::vector<SpectrumBin> ridgeBins() {
    // Scales the squared power of a clean wave of deviation 1 to about 1.
    constexpr double cleanWaveGain = 5;
    std::vector<SpectrumBin> bins;
    for (int y = -highestBin; y <= highestBin; ++y) {
        for (int x = y > 0 ? 0 : 1; x <= highestBin; ++x) {
            const double cycles = std::hypot(x, y);
            if (cycles < 1.9 || cycles > highestBin + 0.4) {
                continue;
            }
            const double period = 2 * windowSide / cycles;
            const double oddness = std::log(period / usualPeriod) / periodSpread;
            const double weight = cleanWaveGain * std::exp(-oddness * oddness / 2);
            SpectrumBin bin{x, y, static_cast<float>(2 * pi / period)};
            // A bin near the origin spans a wider angle.
            const double width = 0.42 / cycles;
            for (int direction = 0; direction < waveDirections; ++direction) {
                const double turn = turnBetween(std::atan2(y, x), direction * pi / waveDirections, pi) / width;
                bin.shares[direction] = static_cast<float>(std::exp(-std::min(turn * turn / 2, 20.0)));
            }
            bin.shares *= weight / cv::norm(bin.shares, cv::NORM_L1);
            bins.push_back(bin);
        }
    }
    return bins;
}

void addScaled(RowTransform& sum, const RowTransform& values, float factor) {
    for (std::size_t lane = 0; lane < sum.size(); ++lane) {
        sum[lane] += values[lane] * factor;
    }
}

/// The transform along x of one window's width of every row.
void transformRows(const cv::Mat1f& image, int left, const WindowedWaves& waves, std::vector<RowTransform>& rows) {
    for (int y = 0; y < image.rows; ++y) {
        RowTransform sum{};
        for (int sample = 0; sample < windowSide; ++sample) {
            addScaled(sum, waves.samples[sample], image(y, left + sample));
        }
        rows[y] = sum;
    }
}

using PowerSpectrum = std::array<std::array<float, binsAcross>, 2 * highestBin + 1>;

PowerSpectrum transformColumns(const RowTransform* rows, const WindowedWaves& waves) {
    PowerSpectrum power;
    for (int y = 0; y <= highestBin; ++y) {
        RowTransform cosines{};
        RowTransform sines{};
        for (int sample = 0; sample < windowSide; ++sample) {
            addScaled(cosines, rows[sample], waves.samples[sample][y]);
            addScaled(sines, rows[sample], waves.samples[sample][binsAcross + y]);
        }
        for (const int sign : {-1, 1}) {
            for (int x = 0; x < binsAcross; ++x) {
                const float real = cosines[x] - static_cast<float>(sign) * sines[binsAcross + x];
                const float imaginary = cosines[binsAcross + x] + static_cast<float>(sign) * sines[x];
                power[highestBin + sign * y][x] = real * real + imaginary * imaginary;
            }
        }
    }
    return power;
}

} // namespace

LocalSpectra measureSpectra(const cv::Mat1f& normalised) {
    static const WindowedWaves waves;
    static const std::vector<SpectrumBin> bins = ridgeBins();
    constexpr int margin = (windowSide - windowHop) / 2;
    cv::Mat1f image;
    cv::copyMakeBorder(reduced(normalised, 2), image, margin, margin, margin, margin, cv::BORDER_CONSTANT);

    const cv::Size blocks = normalised.size() / spectrumBlockSize;
    LocalSpectra spectra{cv::Mat_<PerDirection>(blocks), cv::Mat_<PerDirection>(blocks)};
    std::vector<RowTransform> rows(image.rows);
    for (int column = 0; column < blocks.width; ++column) {
        transformRows(image, column * windowHop, waves, rows);
        for (int row = 0; row < blocks.height; ++row) {
            const PowerSpectrum power = transformColumns(&rows[row * windowHop], waves);
            PerDirection strength = PerDirection::all(1e-9F);
            PerDirection frequency = strength * (2 * pi / usualPeriod);
            for (const SpectrumBin& bin : bins) {
                // Squaring favours a wave's single peak over the smear of an edge, a crease or noise.
                const float peak = power[highestBin + bin.y][bin.x] * power[highestBin + bin.y][bin.x];
                for (int direction = 0; direction < waveDirections; ++direction) {
                    strength[direction] += peak * bin.shares[direction];
                    frequency[direction] += peak * bin.frequency * bin.shares[direction];
                }
            }
            for (int direction = 0; direction < waveDirections; ++direction) {
                frequency[direction] /= strength[direction];
            }
            spectra.strength(row, column) = strength;
            spectra.frequency(row, column) = frequency;
        }
    }
    return spectra;
}

} // namespace ridgemark
