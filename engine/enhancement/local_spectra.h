#pragma once

#include <opencv2/core/mat.hpp>

namespace ridgemark {

/// Spectra are taken once per square block of this many pixels.
inline constexpr int spectrumBlockSize = 8;
/// Wave direction d lies at d pi / waveDirections from the +x axis, toward +y.
inline constexpr int waveDirections = 16;

using PerDirection = cv::Vec<float, waveDirections>;

/// For every block, how much its surroundings look like ridges in each direction.
struct LocalSpectra {
    cv::Mat_<PerDirection> strength;  ///< Sums to about 1 for a clean wave, and to far less for noise.
    cv::Mat_<PerDirection> frequency; ///< In radians per pixel.
};

/// The image's sides are multiples of the block size.
[[nodiscard]] LocalSpectra measureSpectra(const cv::Mat1f& normalised);

} // namespace ridgemark
