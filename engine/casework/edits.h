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
template <typename Mark>
struct CorrectMark {
    PrintId print{};
    MarkId mark{};
    std::optional<Correction<Mark>> value{};

    bool operator==(const CorrectMark&) const = default;
};

using CorrectMinutia = CorrectMark<Minutia>;
using CorrectCore = CorrectMark<SingularPoint>;
using Edit = std::variant<PutPrint, ChangePrint, CorrectMinutia, CorrectCore>;

/// Returns the edit that undoes this one.
Edit applyEdit(Casework& casework, const Edit& edit);

[[nodiscard]] PrintId editedPrint(const Edit& edit);

} // namespace ridgemark
