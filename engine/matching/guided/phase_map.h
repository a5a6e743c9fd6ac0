#pragma once

#include "engine/enhancement/ridge_maps.h"

#include <cstdint>
#include <vector>

namespace ridgemark {

/// The ridges at one point. Phase is in turns, with ridge centres at whole numbers.
struct RidgeSample {
    float phase = 0;
    cv::Point2f wave;  ///< The phase's gradient, in turns per pixel.
    float clarity = 0; ///< 0 outside the ridge area, 1 where the ridges are plain to see.
};

/// One cell in four bytes, so that a patch's samples come in one gather and a print stays in the nearest cache.
struct PhaseCell {
    static constexpr float phaseUnit = 1.0F / 256;
    static constexpr float waveUnit = 1.0F / 512;
    static constexpr float clarityUnit = 1.0F / 255;

    std::uint8_t phase = 0;
    std::int8_t waveX = 0;
    std::int8_t waveY = 0;
    std::uint8_t clarity = 0;
};

/// A print's ridges as a phase. Ridges then correlate as the cosine of a difference, and a shift is a subtraction.
struct PhaseMap {
    /// Cells of no clarity that surround the print's own, so that positions need only be clamped.
    static constexpr int margin = 1;

    int columns = 0;
    int rows = 0;
    std::vector<PhaseCell> cells;

    /// In pixels, without the margin.
    [[nodiscard]] int width() const { return (columns - 2 * margin) * cellSize; }
    [[nodiscard]] RidgeSample at(cv::Point2f position) const;
};

[[nodiscard]] PhaseMap makePhaseMap(const RidgeMaps& ridges);

} // namespace ridgemark
