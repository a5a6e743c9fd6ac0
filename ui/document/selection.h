#pragma once

#include "engine/casework/casework.h"

#include <algorithm>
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

/// Null if there is none.
template <typename Mark>
[[nodiscard]] const Mark* findMark(const std::vector<Mark>& marks, MarkId id) {
    const auto found = std::ranges::find(marks, id, &Mark::id);
    return found == marks.end() ? nullptr : &*found;
}

[[nodiscard]] constexpr Role oppositeOf(Role role) {
    return role == Role::Questioned ? Role::Known : Role::Questioned;
}

/// The member of a pair of things that belongs to the print in this role.
[[nodiscard]] const auto& inRole(const auto& pair, Role role) {
    return role == Role::Questioned ? pair.questioned : pair.known;
}

} // namespace ridgemark
