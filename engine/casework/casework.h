#pragma once

#include "engine/casework/corrections.h"
#include "engine/core/print.h"
#include "engine/evaluation/known_transform.h"

#include <array>

namespace ridgemark {

/// Names a print of one piece of casework for good.
enum class PrintId : std::uint32_t {};

enum class Role : std::uint8_t { Questioned, Known };
inline constexpr std::array roles{Role::Questioned, Role::Known};

/// How the program made a print from another, so that every point's true counterpart is known.
struct Derivation {
    PrintId source{};
    KnownTransform transform{};

    bool operator==(const Derivation&) const = default;
};

struct CasePrint {
    Role role = Role::Questioned;
    Print print{};
    Corrections corrections{};
    std::optional<Derivation> derivation{};

    bool operator==(const CasePrint&) const = default;
};

/// Everything that people decided, and nothing that the machine can find again. Only edits change it.
struct Casework {
    std::map<PrintId, CasePrint> prints{};

    bool operator==(const Casework&) const = default;
};

} // namespace ridgemark
