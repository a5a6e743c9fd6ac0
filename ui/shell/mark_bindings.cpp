#include "engine/core/angles.h"
#include "ui/actions/actions.h"
#include "ui/document/mark_editor.h"
#include "ui/document/workbench.h"
#include "ui/shell/bindings.h"
#include "ui/shell/pane_pair.h"

#include <QActionGroup>

namespace ridgemark {
namespace {

constexpr double aimStep = radians(5);

/// The menu names the edit, as in "Undo Move Minutia".
void bindHistory(QAction* shown, QAction* fromStack) {
    const auto follow = [shown, fromStack] {
        shown->setText(fromStack->text());
        shown->setEnabled(fromStack->isEnabled());
    };
    QObject::connect(fromStack, &QAction::changed, shown, follow);
    QObject::connect(shown, &QAction::triggered, fromStack, &QAction::trigger);
    follow();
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
    QAction* undo = actions[Act::Undo];
    QAction* redo = actions[Act::Redo];
    bindHistory(undo, document.undoStack().createUndoAction(undo, undo->text()));
    bindHistory(redo, document.undoStack().createRedoAction(redo, redo->text()));
    bindTools(actions, workbench.view);

    actions.on(Act::Retype, [&] { MarkEditor(document).retypeSelected(); });
    actions.on(Act::TurnLeft, [&] { MarkEditor(document).turnSelected(aimStep); });
    actions.on(Act::TurnRight, [&] { MarkEditor(document).turnSelected(-aimStep); });
    actions.on(Act::Delete, [&] { MarkEditor(document).deleteSelected(); });
    actions.on(Act::Restore, [&] { MarkEditor(document).restoreSelected(); });
    actions.on(Act::SelectAll, [&] { selectAllMinutiae(workbench, *panes.activePrint()); });
    actions.on(Act::ClearMachineMarks, [&](bool cleared) {
        document.push(cleared ? PanePair::tr("Clear the Machine's Marks")
                              : PanePair::tr("Bring Back the Machine's Marks"),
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
