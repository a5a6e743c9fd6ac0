#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace ridgemark {

struct GuidedPrint;

/// Sixteen landmarks, one to a lane, each with the ridges on rings around it as bits in its own frame.
struct alignas(64) LandmarkGroup {
    static constexpr std::size_t lanes = 16;
    /// A word has one bit for each of 32 samples: the inner rings' first, then the outer rings'.
    static constexpr std::size_t words = 2;
    static constexpr std::size_t planes = 8;

    template <typename Value>
    using Lanes = std::array<Value, lanes>;

    std::array<Lanes<std::uint32_t>, words> clear{};
    /// The ridges' direction and spacing. The more they differ at a sample, the more of its planes do.
    std::array<std::array<Lanes<std::uint32_t>, planes>, words> flow{};
    Lanes<std::uint32_t> ridges{}; ///< Ridge or valley, close by.
    Lanes<float> x{};
    Lanes<float> y{};
    Lanes<float> cosine{};
    Lanes<float> sine{};
    Lanes<float> trust{}; ///< 0 in an unused lane.
};

/// What the index keeps of a print: its landmarks, the most trusted first.
using IndexEntry = std::vector<LandmarkGroup>;

inline constexpr std::size_t mostIndexGroups = 6;

[[nodiscard]] IndexEntry makeIndexEntry(const GuidedPrint& print);

/// How likely the two are to be of one finger, at any rotation. It orders candidates, and is not a score to show.
[[nodiscard]] float rateEntry(const IndexEntry& probe, const IndexEntry& known);

} // namespace ridgemark
