#include "engine/core/angles.h"
#include "ui/actions/actions.h"
#include "ui/document/mark_editor.h"
#include "ui/document/workbench.h"
#include "ui/shell/bindings.h"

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
    const auto bind = [&](Act act, ToolKind tool, std::optional<Layer> drawsOn) {
        group->addAction(actions[act])->setChecked(tool == view.settings().tool);
        actions.on(act, [&view, tool, drawsOn] {
            view.set(&ViewSettings::tool, tool);
            if (drawsOn) {
                view.showLayer(*drawsOn, true);
            }
        });
    };
    bind(Act::SelectTool, ToolKind::Select, std::nullopt);
    bind(Act::EndingTool, ToolKind::Ending, Layer::Minutiae);
    bind(Act::BifurcationTool, ToolKind::Bifurcation, Layer::Minutiae);
    bind(Act::CoreTool, ToolKind::Core, Layer::SingularPoints);
}

} // namespace

void bindMarkActions(const Actions& actions, Workbench& workbench) {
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
    const auto enable = [actions, &document] {
        for (const Act act : {Act::Retype, Act::TurnLeft, Act::TurnRight, Act::Delete}) {
            actions[act]->setEnabled(!document.selection().minutiae.empty());
        }
    };
    QObject::connect(&document, &Document::selectionChanged, undo, enable);
    enable();
}

} // namespace ridgemark
