#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/verification.h"
#include "ui/actions/actions.h"
#include "ui/bindings/case_bindings.h"
#include "ui/case/history_view.h"
#include "ui/case/stage_dialogs.h"
#include "ui/case/verification_view.h"
#include "ui/document/mark_editor.h"
#include "ui/panes/pane_pair.h"
#include "ui/panes/print_pane.h"
#include "ui/workbench/workbench.h"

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

/// The selected minutiae that the examiner has not paired.
std::vector<Minutia> selectedUnpaired(const Workbench& workbench) {
    const Document& document = workbench.document;
    const Selection& selection = document.selection();
    if (selection.minutiae.empty() || !document.shownPair() || !document.state(selection.print).findings) {
        return {};
    }
    std::vector<Minutia> minutiae = document.state(selection.print).marks.minutiae;
    std::erase_if(minutiae, [&](const Minutia& minutia) {
        return !selection.minutiae.contains(minutia.id) ||
               std::ranges::any_of(workbench.pairing.rows(), [&](const PairRow& row) {
                   return row.held() && inRole(row, document.print(selection.print).role).id == minutia.id;
               });
    });
    return minutiae;
}

/// Withdraws the note if all of them have it already.
void toggleUnpaired(Workbench& workbench, Unpaired note) {
    Document& document = workbench.document;
    const PrintId id = document.selection().print;
    const std::map<ComparedMark, Unpaired>& noted = document.held().examination.unpaired;
    const auto markOf = [&](const Minutia& minutia) {
        return ComparedMark{*document.shownPair(), document.print(id).role, minutia.id};
    };
    const auto noteOf = [&](const Minutia& minutia) {
        return noted.contains(markOf(minutia)) ? std::optional(noted.at(markOf(minutia))) : std::nullopt;
    };
    const std::vector<Minutia> minutiae = selectedUnpaired(workbench);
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

void enableStages(const Actions& actions, const Workbench& workbench) {
    const Document& document = workbench.document;
    const Examination& examination = document.held().examination;
    const std::optional<PrintId> questioned = document.shown(Role::Questioned);
    const std::optional<PrintPair> prints = document.shownPair();
    const bool finished = questioned && snapshotOf(document.held(), *questioned) != nullptr;
    const bool named = examination.details && !examination.details->examiner.empty();
    actions[Act::PrintNotes]->setEnabled(questioned || document.shown(Role::Known));
    // The snapshot must hold the marks that are on the screen, and not those of earlier settings.
    const bool settled = questioned && !document.analysing(*questioned) &&
                         (document.analysed(*questioned) || !document.state(*questioned).findings);
    actions[Act::FinishAnalysis]->setEnabled(named && settled && !finished);
    actions[Act::ShowChanges]->setEnabled(finished);
    for (const Act act : {Act::NoteDifference, Act::NoteOutside}) {
        actions[act]->setEnabled(!selectedUnpaired(workbench).empty());
    }
    actions[Act::Conclude]->setEnabled(named && finished && prints);
    actions[Act::SendPackage]->setEnabled(named && questioned && !examination.packageToken);
    actions[Act::ReceivePackage]->setEnabled(!examination.packagesSent.empty());
    actions[Act::ShowVerification]->setEnabled(
        prints && std::ranges::any_of(examination.verifications, [&](const auto& each) {
            return std::ranges::any_of(each.value->analyses, [&](const auto& analysis) {
                return inTheSamePlace(analysis.second.marked.print, document.print(prints->questioned).print);
            });
        }));
    for (const Act act : {Act::WriteReport, Act::CloseCase, Act::SaveCase, Act::SaveCaseAs}) {
        actions[act]->setEnabled(!document.held().history.empty());
    }
    for (const Act act : {Act::SearchGallery, Act::SearchKnowns, Act::ShowGallery}) {
        actions[act]->setEnabled(!document.knownsHidden());
    }
    for (const Act act : {Act::ExampleSameFinger, Act::ExampleDifferentFingers, Act::ExamplePoorMark}) {
        actions[act]->setEnabled(!document.holdsEvidence());
    }
    // The report shows the known prints.
    if (document.knownsHidden() && !examination.knownSeen && !document.printsIn(Role::Known).empty()) {
        actions[Act::WriteReport]->setEnabled(false);
    }
}

} // namespace

void bindStageActions(const Actions& actions, Workbench& workbench, PanePair& panes) {
    Document& document = workbench.document;
    actions.on(Act::CaseDetails, [&] { askForDetails(document, panes.window()); });
    actions.on(Act::PrintNotes,
               [&] { askForNotes(document, *panes.activePrint(), &panes.pane(oppositeOf(panes.activeRole()))); });
    actions.on(Act::FinishAnalysis,
               [&] { askToFinishAnalysis(document, *document.shown(Role::Questioned), &panes.pane(Role::Known)); });
    actions.on(Act::NoteDifference, [&] { toggleUnpaired(workbench, Unpaired::Difference); });
    actions.on(Act::NoteOutside, [&] { toggleUnpaired(workbench, Unpaired::OutsideArea); });
    actions.on(Act::ShowChanges, [&](bool shown) { workbench.view.set(&ViewSettings::changesShown, shown); });
    actions.on(Act::Conclude, [&] { askForConclusion(document, *document.shownPair(), panes.window()); });
    actions.on(Act::ShowVerification, [&] { showVerifications(workbench, panes.window()); });
    actions.on(Act::ShowHistory, [&] { showHistory(workbench, panes.window()); });
    QObject::connect(&workbench.keeper, &CaseKeeper::reached, &panes, [&] {
        const Examination& examination = document.held().examination;
        if (examination.packageToken && examination.details.value_or(CaseDetails{}).examiner.empty()) {
            askForDetails(document, panes.window());
        }
    });

    const auto enable = [actions, &workbench] { enableStages(actions, workbench); };
    QObject::connect(&document, &Document::changed, &panes, enable);
    QObject::connect(&document, &Document::selectionChanged, &panes, enable);
    enable();
}

} // namespace ridgemark
