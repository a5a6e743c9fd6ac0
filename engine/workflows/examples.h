#pragma once

#include "engine/core/print.h"

#include <cstdint>

namespace ridgemark {

enum class Example : std::uint8_t {
    SameFinger,
    DifferentFingers,
    PoorMark, ///< A faded, turned and cluttered fragment, with a print of the same finger.
};

struct ExamplePair {
    Print questioned;
    Print known;
};

/// Synthetic prints, named and labelled as such, and the same every time.
[[nodiscard]] ExamplePair makeExample(Example example);

} // namespace ridgemark
