#include "engine/preparation/ridge_wave.h"

#include "engine/core/angles.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace ridgemark {
namespace {

constexpr double shortestWave = 3.5;
constexpr double longestWave = 14;
/// The highest frequency kept, in cycles per patch.
constexpr int waveReach = 16;
/// Of the energy, in the 3 x 3 bins around the peak. Noise reaches about 0.1, and clear ridges 0.5 to 0.9.
constexpr double leastPeakShare = 0.3;

} // namespace

WaveFinder::WaveFinder() : weights_(2 * waveReach + 1, 2 * waveReach + 1), power_(weights_.size()) {
    cv::Mat1f hann(wavePatchSide, 1);
    for (int index = 0; index < wavePatchSide; ++index) {
        hann(index) = static_cast<float>(0.5 - 0.5 * std::cos(2 * pi * (index + 0.5) / wavePatchSide));
    }
    window_.create(wavePatchSide, wavePatchSide);
    for (int y = 0; y < wavePatchSide; ++y) {
        for (int x = 0; x < wavePatchSide; ++x) {
            window_(y, x) = hann(y) * hann(x);
        }
    }
    // Weighting by frequency keeps shading and edges from drowning faint ridges.
    for (int v = -waveReach; v <= waveReach; ++v) {
        for (int u = -waveReach; u <= waveReach; ++u) {
            const float frequency = std::sqrt(static_cast<float>(u * u + v * v));
            weights_(v + waveReach, u + waveReach) = frequency > 1.5F && frequency < waveReach ? frequency : 0;
        }
    }
}

void WaveFinder::takeSamples(const cv::Mat& patch) {
    if (patch.cols > wavePatchSide) {
        cv::resize(patch, reduced_, window_.size(), 0, 0, cv::INTER_AREA);
    } else {
        patch.copyTo(reduced_);
    }
    if (patch.channels() == 1) {
        reduced_.convertTo(samples_, CV_32F);
        return;
    }
    // The channel that varies most, since ink and paper may be equally bright.
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(reduced_, mean, deviation);
    cv::Mat channel;
    cv::extractChannel(reduced_, channel,
                       static_cast<int>(std::max_element(deviation.val, deviation.val + 3) - deviation.val));
    channel.convertTo(samples_, CV_32F);
}

std::optional<RidgeWave> WaveFinder::find(const cv::Mat& patch) {
    takeSamples(patch);
    cv::subtract(samples_, cv::mean(samples_), samples_);
    if (samples_.dot(samples_) < 0.25 * static_cast<double>(samples_.total())) {
        return std::nullopt;
    }
    cv::multiply(samples_, window_, samples_);
    cv::dft(samples_, spectrum_, cv::DFT_COMPLEX_OUTPUT);

    cv::Point peak(waveReach, waveReach);
    float strongest = 0;
    double total = 0;
    for (int y = 0; y < power_.rows; ++y) {
        const cv::Vec2f* bins = spectrum_[(y - waveReach + wavePatchSide) % wavePatchSide];
        for (int x = 0; x < power_.cols; ++x) {
            const cv::Vec2f bin = bins[x < waveReach ? x - waveReach + wavePatchSide : x - waveReach];
            const float power = power_(y, x) = bin.dot(bin) * weights_(y, x);
            total += power;
            if (power > strongest) {
                strongest = power;
                peak = {x, y};
            }
        }
    }

    double energy = 0;
    Point moment;
    for (int y = peak.y - 1; y <= peak.y + 1; ++y) {
        for (int x = peak.x - 1; x <= peak.x + 1; ++x) {
            energy += power_(y, x);
            moment += Point(x - waveReach, y - waveReach) * static_cast<double>(power_(y, x));
        }
    }
    // The spectrum holds each wave twice.
    if (2 * energy <= leastPeakShare * total) {
        return std::nullopt;
    }
    const double cycles = cv::norm(moment) / energy;
    if (cycles * longestWave < wavePatchSide || cycles * shortestWave > wavePatchSide) {
        return std::nullopt;
    }
    return RidgeWave{patch.cols / cycles, wrapAngle(angleOf(moment), pi) / pi};
}

} // namespace ridgemark
