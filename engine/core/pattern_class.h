#pragma once

#include <cstdint>

namespace ridgemark {

/// The ridges of a left loop enter and leave on the left of an upright print; its delta is on the right.
enum class PatternClass : std::uint8_t { Unknown, Arch, LeftLoop, RightLoop, Whorl };

} // namespace ridgemark
