#pragma once

#include <cstdint>
#include <variant>

namespace ridgemark {

enum class Channel : std::uint8_t { Luminance, Red, Green, Blue };

struct ChooseChannel {
    Channel channel = Channel::Luminance;
    bool operator==(const ChooseChannel&) const = default;
};

/// Black and white are shares of the full range.
struct Levels {
    double black = 0;
    double white = 1;
    double gamma = 1;
    bool operator==(const Levels&) const = default;
};

struct LocalContrast {
    double strength = 0.5; ///< 0 to 1.
    bool operator==(const LocalContrast&) const = default;
};

struct Invert {
    bool operator==(const Invert&) const = default;
};

struct Rotate {
    double angle = 0;
    bool operator==(const Rotate&) const = default;
};

struct Mirror {
    bool operator==(const Mirror&) const = default;
};

/// One step from the original to the image that the engine analyses.
using Adjustment = std::variant<ChooseChannel, Levels, LocalContrast, Invert, Rotate, Mirror>;

} // namespace ridgemark
