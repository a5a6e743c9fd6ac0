#pragma once

#include "engine/core/geometry.h"
#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

#include <algorithm>

namespace ridgemark {

/// Slowly changing properties are kept once per square cell of this many working pixels.
inline constexpr int cellSize = 4;

/// The value of the cell under a working position, or of the nearest cell.
template <typename Value>
[[nodiscard]] const Value& cellAt(const cv::Mat_<Value>& cells, Point position) {
    return cells(std::clamp(cvRound(position.y) / cellSize, 0, cells.rows - 1),
                 std::clamp(cvRound(position.x) / cellSize, 0, cells.cols - 1));
}

[[nodiscard]] inline Point cellCentre(int column, int row) {
    return {column * cellSize + (cellSize - 1) / 2.0, row * cellSize + (cellSize - 1) / 2.0};
}

/// Near each cell's centre the ridges are the wave Re((real + i imaginary) exp(i (waveX dx + waveY dy))).
/// Ridges have no arrowhead, so negating a cell's wave vector and its imaginary part changes nothing.
struct RidgeWaves {
    cv::Mat1f waveX; ///< Radians per pixel.
    cv::Mat1f waveY;
    cv::Mat1f real;
    cv::Mat1f imaginary;
};

/// The result of every stage from normalisation to binarisation, in working pixels.
struct RidgeMaps {
    cv::Mat1f normalised;     ///< Ridges positive, valleys negative, with a deviation near 1.
    cv::Mat1b area;           ///< Per cell: 255 where there are ridges.
    cv::Mat1f orientation;    ///< Per cell: along the ridges, in [0, pi).
    cv::Mat1f period;         ///< Per cell: pixels from ridge to ridge.
    RidgeWaves waves;         ///< Per cell: the Gabor filters' response.
    cv::Mat1f enhanced;       ///< Ridges near +1, valleys near -1, and 0 outside the area.
    cv::Mat1f quality;        ///< Per cell, 0 to 1: how far the image itself bears out the enhanced ridges.
    cv::Mat1b binary;         ///< 255 on ridges.
    bool lightRidges = false; ///< The image was found to show light ridges on dark; the maps allow for it.
};

/// The region is non-zero where ridges may be looked for, or empty for everywhere.
[[nodiscard]] RidgeMaps findRidges(const cv::Mat1b& grey, const cv::Mat1b& region = {}, const Progress& progress = {});

} // namespace ridgemark
