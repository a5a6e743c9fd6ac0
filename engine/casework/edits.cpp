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

Edit applied(Casework& casework, const CorrectCore& edit) {
    auto& cores = casework.prints.at(edit.print).corrections.cores;
    return CorrectCore{edit.print, edit.mark, exchangeEntry(cores, edit.mark, edit.value)};
}

} // namespace

Edit applyEdit(Casework& casework, const Edit& edit) {
    return std::visit([&](const auto& each) { return applied(casework, each); }, edit);
}

PrintId editedPrint(const Edit& edit) {
    return std::visit([](const auto& each) { return each.print; }, edit);
}

} // namespace ridgemark
