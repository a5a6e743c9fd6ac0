#pragma once

#include "engine/casework/corrections.h"
#include "engine/core/print.h"
#include "engine/evaluation/known_transform.h"

#include <array>
#include <compare>

namespace ridgemark {

/// Names a print of one piece of casework for good.
enum class PrintId : std::uint32_t {};

enum class Role : std::uint8_t { Questioned, Known };
inline constexpr std::array roles{Role::Questioned, Role::Known};

[[nodiscard]] constexpr Role oppositeOf(Role role) {
    return role == Role::Questioned ? Role::Known : Role::Questioned;
}

/// The member of a pair of things that belongs to the print in this role.
[[nodiscard]] const auto& inRole(const auto& pair, Role role) {
    return role == Role::Questioned ? pair.questioned : pair.known;
}

/// How the program made a print from another, so that every point's true counterpart is known.
struct Derivation {
    PrintId source{};
    KnownTransform transform{};

    bool operator==(const Derivation&) const = default;
};

/// Several prints may share one image, each with its own label, region, scale and adjustments.
struct CasePrint {
    Role role = Role::Questioned;
    Print print{};
    Corrections corrections{};
    std::optional<Derivation> derivation{};

    bool operator==(const CasePrint&) const = default;
};

/// The two prints of a comparison.
struct PrintPair {
    PrintId questioned{};
    PrintId known{};

    auto operator<=>(const PrintPair&) const = default;
};

/// Two minutiae of two prints. Both have corrections, so their identifiers hold in every analysis.
struct PairKey {
    PrintPair prints{};
    MarkId questionedMark{};
    MarkId knownMark{};

    [[nodiscard]] MarkPair marks() const { return {questionedMark, knownMark}; }
    auto operator<=>(const PairKey&) const = default;
};

[[nodiscard]] inline PairKey pairKey(PrintPair prints, MarkPair marks) {
    return {prints, marks.questioned, marks.known};
}

enum class PairVerdict : std::uint8_t {
    Made,     ///< By hand.
    Accepted, ///< The machine proposed it.
    Rejected, ///< The machine proposed it, and the examiner holds it to be wrong.
};

struct PairDecision {
    PairVerdict verdict = PairVerdict::Made;
    int number = 0;      ///< On the chart, from 1; 0 for a rejected pair.
    bool pinned = false; ///< The guided SOM takes it as a seed.

    [[nodiscard]] bool held() const { return verdict != PairVerdict::Rejected; }
    bool operator==(const PairDecision&) const = default;
};

/// Everything that people decided, and nothing that the machine can find again. Only edits change it.
struct Casework {
    std::map<PrintId, CasePrint> prints{};
    std::map<PairKey, PairDecision> pairs{};

    bool operator==(const Casework&) const = default;
};

} // namespace ridgemark
