#pragma once

#include <opencv2/core/mat.hpp>

#include <array>
#include <cmath>
#include <vector>

namespace ridgemark {

/// One axis of a windowed wave, for every frequency. Under a round window a plane wave is the product of two of these.
template <int Side>
class AxisWaves {
public:
    struct alignas(sizeof(float) * Side) Wave {
        std::array<float, Side> cosine;
        std::array<float, Side> sine;
    };

    explicit AxisWaves(const cv::Mat1f& window) : waves_(2 * reach + 1) {
        for (int step = -reach; step <= reach; ++step) {
            for (int sample = 0; sample < Side; ++sample) {
                const float phase =
                    (static_cast<float>(sample) - (Side - 1) / 2.0F) * static_cast<float>(step) / stepsPerRadian;
                waves_[step + reach].cosine[sample] = window(sample) * std::cos(phase);
                waves_[step + reach].sine[sample] = window(sample) * std::sin(phase);
            }
        }
    }

    /// The frequency is in radians per pixel, within 1.5 of zero.
    const Wave& operator()(float frequency) const { return waves_[cvRound(frequency * stepsPerRadian) + reach]; }

private:
    static constexpr int stepsPerRadian = 128;
    static constexpr int reach = 3 * stepsPerRadian / 2;
    std::vector<Wave> waves_;
};

} // namespace ridgemark
