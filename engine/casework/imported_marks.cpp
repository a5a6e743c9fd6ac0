#include "engine/casework/imported_marks.h"

#include "engine/casework/pairs.h"

#include <algorithm>

namespace ridgemark {
namespace {

/// Calls put(id, correction) to withdraw each earlier import of this kind, and to add each new mark.
template <typename Mark, typename Put>
void replaceImported(const std::map<MarkId, Correction<Mark>>& corrections, const std::vector<Mark>& marks,
                     std::uint32_t& nextId, const Put& put) {
    for (const auto& [id, correction] : corrections) {
        if (correction.corrected && correction.corrected->origin == MarkOrigin::Imported) {
            put(id, std::nullopt);
        }
    }
    for (Mark mark : marks) {
        mark.id = MarkId{nextId++};
        mark.origin = MarkOrigin::Imported;
        put(mark.id, Correction<Mark>{.corrected = mark, .claimed = mark.position});
    }
}

} // namespace

std::vector<Edit> editsToImport(const Casework& casework, PrintId print, const Marks& marks) {
    const Corrections& corrections = casework.prints.at(print).corrections;
    auto nextId = static_cast<std::uint32_t>(corrections.unusedId());
    std::vector<Edit> edits{ClearMachineMarks{print}};
    replaceImported(corrections.minutiae, marks.minutiae, nextId,
                    [&](MarkId id, const std::optional<Correction<Minutia>>& value) {
                        std::ranges::copy(editsToUnpair(casework, print, id), std::back_inserter(edits));
                        edits.emplace_back(CorrectMinutia{print, id, value});
                    });
    const auto putSingular = [&](SingularKind kind) {
        return [&edits, print, kind](MarkId id, const std::optional<Correction<SingularPoint>>& value) {
            edits.emplace_back(CorrectSingularPoint{print, kind, id, value});
        };
    };
    replaceImported(corrections.cores, marks.cores, nextId, putSingular(SingularKind::Core));
    replaceImported(corrections.deltas, marks.deltas, nextId, putSingular(SingularKind::Delta));
    return edits;
}

} // namespace ridgemark
