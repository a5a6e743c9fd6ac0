#pragma once

#include "engine/core/angles.h"

#include <cstdint>
#include <random>

namespace ridgemark {

/// The standard fixes the Mersenne twister's output but not its distributions', so these are spelled out.
class Random {
public:
    explicit Random(std::uint64_t seed) : generator_(seed) {}

    /// In [0, 1).
    double uniform() { return static_cast<double>(generator_() >> 11U) * 0x1.0p-53; }
    double uniform(double from, double to) { return from + (to - from) * uniform(); }
    /// In [0, count).
    std::size_t index(std::size_t count) { return static_cast<std::size_t>(uniform() * static_cast<double>(count)); }
    double cauchy() { return std::tan(pi * (uniform() - 0.5)); }
    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * pi * uniform());
    }

private:
    std::mt19937_64 generator_;
};

} // namespace ridgemark
