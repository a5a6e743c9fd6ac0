#pragma once

#include "engine/core/marks.h"

namespace ridgemark {

struct GuidedOptions {
    /// The examiner's pairs. Maps grow from them too, and only a map that bears one of them out can win.
    std::vector<MarkPair> pinned{};
    /// Also read the questioned print as a mirror image, and keep the better reading.
    bool tryMirrored = false;

    bool operator==(const GuidedOptions&) const = default;
};

} // namespace ridgemark
