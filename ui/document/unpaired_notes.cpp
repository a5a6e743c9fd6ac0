#include "ui/document/unpaired_notes.h"

#include "ui/document/mark_editor.h"

#include <algorithm>

namespace ridgemark {
namespace {

/// Notes on unpaired minutiae, with the anchoring of those minutiae.
class UnpairedCommand : public QUndoCommand {
public:
    UnpairedCommand(Document& document, const QString& text, std::vector<Change> doing, std::vector<Change> undoing)
        : QUndoCommand(text), document_(document), doing_(std::move(doing)), undoing_(std::move(undoing)) {}

    void redo() override { document_.record(text(), doing_, std::exchange(kind_, EntryKind::Redo)); }
    void undo() override { document_.record(text(), undoing_, EntryKind::Undo); }

private:
    Document& document_;
    std::vector<Change> doing_;
    std::vector<Change> undoing_;
    EntryKind kind_ = EntryKind::Action;
};

} // namespace

std::vector<Minutia> selectedUnpaired(const Document& document, const Pairing& pairing) {
    const Selection& selection = document.selection();
    if (selection.minutiae.empty() || !document.shownPair() || !document.state(selection.print).findings) {
        return {};
    }
    std::vector<Minutia> minutiae = document.state(selection.print).marks.minutiae;
    std::erase_if(minutiae, [&](const Minutia& minutia) {
        return !selection.minutiae.contains(minutia.id) || std::ranges::any_of(pairing.rows(), [&](const PairRow& row) {
            return row.held() && inRole(row, document.print(selection.print).role).id == minutia.id;
        });
    });
    return minutiae;
}

void toggleUnpaired(Document& document, const Pairing& pairing, Unpaired note) {
    const PrintId id = document.selection().print;
    const std::map<ComparedMark, Unpaired>& noted = document.held().examination.unpaired;
    const auto markOf = [&](const Minutia& minutia) {
        return ComparedMark{*document.shownPair(), document.print(id).role, minutia.id};
    };
    const auto noteOf = [&](const Minutia& minutia) {
        return noted.contains(markOf(minutia)) ? std::optional(noted.at(markOf(minutia))) : std::nullopt;
    };
    const std::vector<Minutia> minutiae = selectedUnpaired(document, pairing);
    const bool withdraw =
        std::ranges::all_of(minutiae, [&](const Minutia& minutia) { return noteOf(minutia) == note; });
    Casework trial = document.casework();
    std::vector<Change> doing;
    std::vector<Change> undoing;
    for (const Minutia& minutia : minutiae) {
        const Edit anchoring = MarkEditor(document).anchoring(id, minutia);
        doing.insert(doing.end(),
                     {anchoring, NoteUnpaired{markOf(minutia), withdraw ? std::nullopt : std::optional(note)}});
        undoing.insert(undoing.end(), {applyEdit(trial, anchoring), NoteUnpaired{markOf(minutia), noteOf(minutia)}});
    }
    if (!minutiae.empty()) {
        const char* noting = note == Unpaired::Difference ? translatable("Engine", "Difference")
                                                          : translatable("Engine", "Outside the area");
        document.undoStack().push(new UnpairedCommand(document,
                                                      withdraw ? translatable("Engine", "Withdraw Note") : noting,
                                                      std::move(doing), std::move(undoing)));
    }
}

} // namespace ridgemark
