#pragma once

#include "engine/matching/guided/landmark.h"

namespace ridgemark {

/// A landmark's surroundings in its own frame, so that it is the same however the print is turned.
struct alignas(64) Descriptor {
    static constexpr std::size_t flowSamples = 64;
    static constexpr std::size_t neighbours = 16;

    // The ridges on rings around it.
    std::array<std::uint8_t, flowSamples> orientation{}; ///< 256 to the half turn.
    std::array<std::uint8_t, flowSamples> period{};      ///< Logarithmic.
    std::array<std::uint8_t, flowSamples> clarity{};     ///< 0 to 15.

    // The nearest landmarks. Distances shrink with range, so that one tolerance serves near and far.
    std::array<std::uint8_t, neighbours> ahead{};
    std::array<std::uint8_t, neighbours> aside{};
    std::array<std::uint8_t, neighbours> heading{}; ///< 256 to the turn.
    std::array<std::uint8_t, neighbours> trust{};   ///< 0 to 15; 0 also where there is no neighbour.
};

[[nodiscard]] std::vector<Descriptor> describeLandmarks(std::span<const Landmark> landmarks, const PhaseMap& phases);

/// How alike one landmark's surroundings are to each of the others'. Around 0 says nothing either way.
void rateDescriptors(const Descriptor& one, std::span<const Descriptor> others, std::span<float> ratings);

} // namespace ridgemark
