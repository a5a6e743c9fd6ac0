#pragma once

#include <span>

namespace ridgemark {

struct WeightedLine {
    const float* samples;
    float weight;
};

/// The weighted sum of the lines at each of their first places. Every instruction set gives the same bits.
void sumLines(std::span<const WeightedLine> lines, int count, float* sums);

} // namespace ridgemark
