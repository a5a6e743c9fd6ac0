#pragma once

#include <opencv2/core/mat.hpp>

#include <optional>

namespace ridgemark {

/// A patch is reduced to this many pixels a side, in which periods from 3.5 to 14 can be seen.
inline constexpr int wavePatchSide = 48;

struct RidgeWave {
    double period = 0;    ///< In the patch's pixels before it is reduced.
    double halfTurns = 0; ///< The wave's orientation, from 0 to 1.
};

/// Finds the one plane wave that holds much of a patch's energy, if there is one. Keeps its buffers between patches.
class WaveFinder {
public:
    WaveFinder();

    /// The patch is square, of any depth and colour, with a side that is a multiple of wavePatchSide.
    [[nodiscard]] std::optional<RidgeWave> find(const cv::Mat& patch);

private:
    void takeSamples(const cv::Mat& patch);

    cv::Mat1f window_;
    cv::Mat reduced_;
    cv::Mat1f samples_;
    cv::Mat2f spectrum_;
    cv::Mat1f weights_;
    cv::Mat1f power_;
};

} // namespace ridgemark
