#pragma once

#include "engine/enhancement/local_spectra.h"

#include <array>
#include <vector>

namespace ridgemark {

/// What the local spectra's transform multiplies by. It reads a half-size image: a window of 16 samples spans 32
/// pixels, and bin n has a period of 32 / n.
struct SpectrumTables {
    static constexpr int windowSide = 16;
    static constexpr int binsAcross = 8;
    static constexpr int highestBin = 6;
    /// In pixels: near the period of adults' ridges.
    static constexpr float usualPeriod = 8.8F;

    struct Bin {
        int index = 0; ///< In rows of binsAcross, from the most negative frequency along y.
        float frequency = 0;
        PerDirection shares{}; ///< Smaller, the less usual the period.
    };

    /// For each sample of the window: the windowed cosine of every bin, then the sines.
    std::array<std::array<float, 2 * binsAcross>, windowSide> waves{};
    /// Those that ridges can fall in.
    std::vector<Bin> bins;

    SpectrumTables();
};

} // namespace ridgemark
