#include "engine/core/angles.h"
#include "engine/io/message_text.h"
#include "ui/actions/actions.h"
#include "ui/bindings/bindings.h"
#include "ui/document/mark_editor.h"
#include "ui/panes/pane_pair.h"
#include "ui/workbench/workbench.h"

#include <QActionGroup>

namespace ridgemark {
namespace {

constexpr double aimStep = radians(5);

/// The menu names the edit, as in "Undo: Move Minutia".
void bindHistory(QAction* shown, QUndoStack& stack, void (QUndoStack::*editChanged)(const QString&),
                 void (QUndoStack::*step)()) {
    shown->setEnabled(false);
    QObject::connect(&stack, editChanged, shown, [shown, verb = shown->text()](const QString& edit) {
        shown->setText(edit.isEmpty() ? verb : PanePair::tr("%1: %2").arg(verb, describeKept(edit)));
        shown->setEnabled(!edit.isEmpty());
    });
    QObject::connect(shown, &QAction::triggered, &stack, step);
}

void bindTools(const Actions& actions, ViewState& view) {
    auto* group = new QActionGroup(actions[Act::SelectTool]->parent());
    // In the order of ToolKind.
    constexpr std::array acts{Act::SelectTool,  Act::LassoTool,   Act::EndingTool,   Act::BifurcationTool,
                              Act::UnknownTool, Act::CoreTool,    Act::DeltaTool,    Act::PairTool,
                              Act::RegionTool,  Act::MeasureTool, Act::CalibrateTool};
    for (std::size_t index = 0; index < acts.size(); ++index) {
        const auto tool = static_cast<ToolKind>(index);
        group->addAction(actions[acts.at(index)])->setChecked(tool == view.settings().tool);
        actions.on(acts.at(index), [&view, tool] { view.chooseTool(tool); });
    }
}

constexpr std::array gradeActs{Act::GradeNone, Act::GradeGreen, Act::GradeYellow, Act::GradeRed, Act::GradeOrange};

void bindGrades(const Actions& actions, Workbench& workbench) {
    for (std::size_t grade = 0; grade < gradeActs.size(); ++grade) {
        actions.on(gradeActs.at(grade), [&workbench, grade] {
            MarkEditor(workbench.document).gradeSelected(static_cast<Confidence>(grade));
            workbench.view.showLayer(Layer::Confidence, true);
        });
    }
}

void selectAllMinutiae(Workbench& workbench, PrintId print) {
    Selection selection{print};
    for (const Minutia& minutia : workbench.document.state(print).marks.minutiae) {
        selection.minutiae.insert(minutia.id);
    }
    workbench.view.showLayer(Layer::Minutiae, true);
    workbench.document.select(selection);
}

} // namespace

void bindMarkActions(const Actions& actions, Workbench& workbench, PanePair& panes) {
    Document& document = workbench.document;
    bindHistory(actions[Act::Undo], document.undoStack(), &QUndoStack::undoTextChanged, &QUndoStack::undo);
    bindHistory(actions[Act::Redo], document.undoStack(), &QUndoStack::redoTextChanged, &QUndoStack::redo);
    bindTools(actions, workbench.view);

    actions.on(Act::Retype, [&] { MarkEditor(document).retypeSelected(); });
    actions.on(Act::TurnLeft, [&] { MarkEditor(document).turnSelected(aimStep); });
    actions.on(Act::TurnRight, [&] { MarkEditor(document).turnSelected(-aimStep); });
    actions.on(Act::Delete, [&] { MarkEditor(document).deleteSelected(); });
    actions.on(Act::Restore, [&] { MarkEditor(document).restoreSelected(); });
    actions.on(Act::SelectAll, [&] { selectAllMinutiae(workbench, *panes.activePrint()); });
    actions.on(Act::ClearMachineMarks, [&](bool cleared) {
        document.push(cleared ? translatable("Engine", "Clear the Machine's Marks")
                              : translatable("Engine", "Bring Back the Machine's Marks"),
                      {ClearMachineMarks{*panes.activePrint(), cleared}});
    });
    bindGrades(actions, workbench);

    const auto enable = [actions, &document, &panes] {
        const Selection& selection = document.selection();
        const bool rejected = selection.other && selection.other->kind == OtherMark::Kind::Rejected;
        for (const Act act : {Act::Retype, Act::TurnLeft, Act::TurnRight}) {
            actions[act]->setEnabled(!selection.minutiae.empty());
        }
        for (const Act act : gradeActs) {
            actions[act]->setEnabled(!selection.minutiae.empty());
        }
        actions[Act::Delete]->setEnabled(!selection.minutiae.empty() || (selection.other && !rejected));
        actions[Act::Restore]->setEnabled(rejected);
        const std::optional<PrintId> active = panes.activePrint();
        actions[Act::SelectAll]->setEnabled(active.has_value());
        actions[Act::ClearMachineMarks]->setEnabled(active.has_value());
        actions[Act::ClearMachineMarks]->setChecked(active && document.print(*active).corrections.machineMarksCleared);
    };
    QObject::connect(&document, &Document::selectionChanged, &panes, enable);
    QObject::connect(&panes, &PanePair::activePrintChanged, &panes, enable);
    enable();
}

} // namespace ridgemark
