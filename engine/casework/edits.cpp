#include "engine/casework/edits.h"

#include <utility>

namespace ridgemark {
namespace {

template <typename Key, typename Value>
std::optional<Value> exchangeEntry(std::map<Key, Value>& entries, Key key, const std::optional<Value>& value) {
    std::optional<Value> previous;
    if (auto entry = entries.extract(key)) {
        previous = std::move(entry.mapped());
    }
    if (value) {
        entries.emplace(key, *value);
    }
    return previous;
}

Edit applied(Casework& casework, const PutPrint& edit) {
    return PutPrint{edit.print, exchangeEntry(casework.prints, edit.print, edit.value)};
}

Edit applied(Casework& casework, const ChangePrint& edit) {
    return ChangePrint{edit.print, std::exchange(casework.prints.at(edit.print).print, edit.value)};
}

Edit applied(Casework& casework, const CorrectMinutia& edit) {
    auto& minutiae = casework.prints.at(edit.print).corrections.minutiae;
    return CorrectMinutia{edit.print, edit.mark, exchangeEntry(minutiae, edit.mark, edit.value)};
}

Edit applied(Casework& casework, const CorrectSingularPoint& edit) {
    Corrections& corrections = casework.prints.at(edit.print).corrections;
    auto& points = edit.kind == SingularKind::Core ? corrections.cores : corrections.deltas;
    return CorrectSingularPoint{edit.print, edit.kind, edit.mark, exchangeEntry(points, edit.mark, edit.value)};
}

Edit applied(Casework& casework, const ClearMachineMarks& edit) {
    bool& cleared = casework.prints.at(edit.print).corrections.machineMarksCleared;
    return ClearMachineMarks{edit.print, std::exchange(cleared, edit.value)};
}

Edit applied(Casework& casework, const DecidePair& edit) {
    return DecidePair{edit.pair, exchangeEntry(casework.pairs, edit.pair, edit.value)};
}

std::vector<PrintId> printsOf(const DecidePair& edit) {
    return {edit.pair.prints.questioned, edit.pair.prints.known};
}

std::vector<PrintId> printsOf(const auto& edit) {
    return {edit.print};
}

} // namespace

Edit applyEdit(Casework& casework, const Edit& edit) {
    return std::visit([&](const auto& each) { return applied(casework, each); }, edit);
}

bool supersedes(const Edit& later, const Edit& earlier) {
    const auto withoutValue = [](Edit edit) {
        std::visit([](auto& each) { each.value = {}; }, edit);
        return edit;
    };
    return withoutValue(later) == withoutValue(earlier);
}

std::vector<PrintId> editedPrints(const Edit& edit) {
    return std::visit([](const auto& each) { return printsOf(each); }, edit);
}

} // namespace ridgemark
