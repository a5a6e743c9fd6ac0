#pragma once

#include <cstdint>

namespace ridgemark {

/// The engine resamples every print to this, so that its lengths have one meaning.
inline constexpr double workingPpi = 500;
inline constexpr double millimetresPerInch = 25.4;

/// The resolutions that a user may state. No real image of a finger lies outside them.
inline constexpr int lowestPpi = 100;
inline constexpr int highestPpi = 20'000;

enum class ScaleSource : std::uint8_t {
    Set,       ///< Typed or confirmed by the user.
    Measured,  ///< From two points on a ruler.
    Recorded,  ///< The file's tag, found plausible.
    Estimated, ///< From the ridge spacing.
};

struct Scale {
    double ppi = workingPpi;
    ScaleSource source = ScaleSource::Estimated;

    [[nodiscard]] double millimetres(double pixels) const { return pixels * millimetresPerInch / ppi; }
    [[nodiscard]] double pixels(double lengthMillimetres) const { return lengthMillimetres * ppi / millimetresPerInch; }

    bool operator==(const Scale&) const = default;
};

} // namespace ridgemark
