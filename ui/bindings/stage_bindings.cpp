#include "engine/casework/examination/stages.h"
#include "engine/casework/print_place.h"
#include "ui/actions/actions.h"
#include "ui/bindings/case_bindings.h"
#include "ui/case/history_view.h"
#include "ui/case/stage_dialogs.h"
#include "ui/case/verification_view.h"
#include "ui/document/unpaired_notes.h"
#include "ui/panes/pane_pair.h"
#include "ui/panes/print_pane.h"
#include "ui/workbench/workbench.h"

#include <algorithm>

namespace ridgemark {
namespace {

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
        actions[act]->setEnabled(!selectedUnpaired(document, workbench.pairing).empty());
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
    actions.on(Act::NoteDifference, [&] { toggleUnpaired(document, workbench.pairing, Unpaired::Difference); });
    actions.on(Act::NoteOutside, [&] { toggleUnpaired(document, workbench.pairing, Unpaired::OutsideArea); });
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
