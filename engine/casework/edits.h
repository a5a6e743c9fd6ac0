#pragma once

#include "engine/casework/casework.h"

#include <variant>

// Each edit states a new value, so replaying the edits rebuilds the casework without any analysis.
namespace ridgemark {

/// Adds a print or, given nothing, takes it away.
struct PutPrint {
    PrintId print{};
    std::optional<CasePrint> value{};

    bool operator==(const PutPrint&) const = default;
};

/// Gives a print another label, region, scale or list of adjustments. Its corrections stay.
struct ChangePrint {
    PrintId print{};
    Print value{};

    bool operator==(const ChangePrint&) const = default;
};

/// Records a correction or, given nothing, withdraws it.
struct CorrectMinutia {
    PrintId print{};
    MarkId mark{};
    std::optional<Correction<Minutia>> value{};

    bool operator==(const CorrectMinutia&) const = default;
};

/// The same for a core or a delta.
struct CorrectSingularPoint {
    PrintId print{};
    SingularKind kind = SingularKind::Core;
    MarkId mark{};
    std::optional<Correction<SingularPoint>> value{};

    bool operator==(const CorrectSingularPoint&) const = default;
};

/// Sets aside every machine mark that has no correction, or brings them back.
struct ClearMachineMarks {
    PrintId print{};
    bool value = true;

    bool operator==(const ClearMachineMarks&) const = default;
};

/// Records a decision about a pair or, given nothing, withdraws it.
struct DecidePair {
    PairKey pair{};
    std::optional<PairDecision> value{};

    bool operator==(const DecidePair&) const = default;
};

using Edit = std::variant<PutPrint, ChangePrint, CorrectMinutia, CorrectSingularPoint, ClearMachineMarks, DecidePair>;

/// Returns the edit that undoes this one.
Edit applyEdit(Casework& casework, const Edit& edit);

/// Whether the later edit sets anew all that the earlier one set, and nothing else.
[[nodiscard]] bool supersedes(const Edit& later, const Edit& earlier);

/// Two for a pair, and otherwise one.
[[nodiscard]] std::vector<PrintId> editedPrints(const Edit& edit);

} // namespace ridgemark
