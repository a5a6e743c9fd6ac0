#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace ridgemark {

enum class Protocol : std::uint8_t {
    All, ///< Every unordered pair.
    Fvc, ///< Every same-finger pair, but different fingers only by their first impressions, as in the SOM paper.
};

/// Two prints by their places in a list. The earlier one is the questioned print.
struct ProtocolPair {
    std::size_t questioned = 0;
    std::size_t known = 0;
    bool mated = false;

    bool operator==(const ProtocolPair&) const = default;
};

/// Prints with the same label are of one finger, and the earliest of them is its first impression.
[[nodiscard]] std::vector<ProtocolPair> choosePairs(std::span<const std::string> labels, Protocol protocol);

} // namespace ridgemark
