#pragma once

#include "engine/matching/guided/guided_print.h"

namespace ridgemark {

struct Partner {
    std::int32_t landmark = 0;
    float closeness = 0; ///< 1 exactly where expected, and 0 at the limit of the tolerance.
};

/// The other print's landmark that best fits where the map puts this one.
[[nodiscard]] std::optional<Partner> findPartner(const Landmark& landmark, const LocalMap& expected,
                                                 const GuidedPrint& other);

} // namespace ridgemark
