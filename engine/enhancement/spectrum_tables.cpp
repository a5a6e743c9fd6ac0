#include "engine/enhancement/spectrum_tables.h"

#include "engine/core/angles.h"

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

constexpr float windowSigma = 3.6F;
// Of the period's logarithm.
constexpr float periodSpread = 0.38F;
// Scales the squared power of a clean wave of deviation 1 to about 1.
constexpr double cleanWaveGain = 5;

SpectrumTables::Bin binAt(int x, int y) {
    const double cycles = std::hypot(x, y);
    const double period = 2 * SpectrumTables::windowSide / cycles;
    SpectrumTables::Bin bin{(y + SpectrumTables::highestBin) * SpectrumTables::binsAcross + x,
                            static_cast<float>(2 * pi / period)};
    // A bin near the origin spans a wider angle.
    const double width = 0.42 / cycles;
    for (int direction = 0; direction < waveDirections; ++direction) {
        const double turn = turnBetween(std::atan2(y, x), direction * pi / waveDirections, pi) / width;
        bin.shares[direction] = turn * turn < 16 ? static_cast<float>(std::exp(-turn * turn / 2)) : 0;
    }
    const double oddness = std::log(period / SpectrumTables::usualPeriod) / periodSpread;
    bin.shares *= cleanWaveGain * std::exp(-oddness * oddness / 2) / cv::norm(bin.shares, cv::NORM_L1);
    return bin;
}

} // namespace

SpectrumTables::SpectrumTables() {
    const cv::Mat1f window = cv::getGaussianKernel(windowSide, windowSigma, CV_32F);
    for (int sample = 0; sample < windowSide; ++sample) {
        for (int bin = 0; bin < binsAcross; ++bin) {
            const double phase = 2 * pi * bin * (sample - (windowSide - 1) / 2.0) / windowSide;
            waves[sample][bin] = window(sample) * static_cast<float>(std::cos(phase));
            waves[sample][binsAcross + bin] = window(sample) * static_cast<float>(std::sin(phase));
        }
    }
    for (int y = -highestBin; y <= highestBin; ++y) {
        for (int x = y > 0 ? 0 : 1; x <= highestBin; ++x) {
            if (const double cycles = std::hypot(x, y); cycles > 1.9 && cycles < highestBin + 0.4) {
                bins.push_back(binAt(x, y));
            }
        }
    }
}

} // namespace ridgemark
