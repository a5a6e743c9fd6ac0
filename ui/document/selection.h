#pragma once

#include "engine/casework/casework.h"

#include <set>

namespace ridgemark {

/// A mark that is not one of the print's minutiae.
struct OtherMark {
    enum class Kind : std::uint8_t { Core, Delta, Rejected };

    Kind kind = Kind::Core;
    MarkId id{};

    bool operator==(const OtherMark&) const = default;
};

/// Minutiae of one print, another of its marks, or a pair between the two prints that are shown.
struct Selection {
    PrintId print{};
    std::set<MarkId> minutiae{};
    std::optional<OtherMark> other{};
    std::optional<MarkPair> pair{};

    bool operator==(const Selection&) const = default;
};

} // namespace ridgemark
