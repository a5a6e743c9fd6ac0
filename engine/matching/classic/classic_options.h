#pragma once

#include <cstdint>

namespace ridgemark {

/// Defaults are Table 1 of Ouzounoglou, Asvestas and Matsopoulos.
struct ClassicOptions {
    static constexpr int mostIterations = 100'000;
    static constexpr int widestInput = 100;
    static constexpr int smallestPatchRadius = 2;
    static constexpr int largestPatchRadius = 40;

    int iterations = 3000;           ///< n max.
    int epochLength = 200;           ///< p, in iterations.
    double learningRate = 0.994;     ///< L.
    double neighbourhoodDecay = 0.7; ///< a.
    double inputWidth = 2;           ///< Gamma 0.
    int patchRadius = 10;            ///< R, in working pixels.
    std::uint64_t seed = 1;

    /// Throws Error for a value out of range.
    void check() const;

    bool operator==(const ClassicOptions&) const = default;
};

} // namespace ridgemark
