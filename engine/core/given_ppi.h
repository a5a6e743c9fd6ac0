#pragma once

namespace ridgemark {

/// The resolutions that a user may state. No real image of a finger lies outside them.
inline constexpr int lowestPpi = 100;
inline constexpr int highestPpi = 20'000;

} // namespace ridgemark
