#include "engine/core/scale.h"
#include "ui/actions/actions.h"
#include "ui/bindings/bindings.h"
#include "ui/dialogs/calibration_dialog.h"
#include "ui/dialogs/transform_dialog.h"
#include "ui/document/print_editor.h"
#include "ui/panes/pane_pair.h"
#include "ui/widgets/dialogs.h"
#include "ui/workbench/workbench.h"

#include <QInputDialog>

namespace ridgemark {
namespace {

void askForResolution(Document& document, PrintId id, QWidget* parent) {
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(PanePair::tr("Set Resolution"));
    dialog->setLabelText(document.print(id).role == Role::Questioned
                             ? PanePair::tr("Pixels per inch of skin in the questioned image:")
                             : PanePair::tr("Pixels per inch of skin in the known image:"));
    dialog->setDoubleRange(lowestPpi, highestPpi);
    dialog->setDoubleDecimals(1);
    dialog->setDoubleValue(document.scale(id).value_or(Scale{}).ppi);
    ask(dialog, [&document, id](const QInputDialog& answered) {
        PrintEditor(document, id).setScale({answered.doubleValue(), ScaleSource::Set});
    });
}

void askForRulerLength(Workbench& workbench, const Measurement& line, QAction* selectTool, QWidget* parent) {
    ask(new CalibrationDialog(distance(line.from, line.to), parent),
        [&workbench, line, selectTool](const CalibrationDialog& answered) {
            PrintEditor(workbench.document, line.print).setScale(answered.scale());
            selectTool->trigger();
        });
}

/// The next (1) or previous (-1), going round at the ends.
void stepThroughKnowns(Document& document, int direction) {
    const std::vector<PrintId> knowns = document.printsIn(Role::Known);
    const std::ptrdiff_t now = std::ranges::find(knowns, *document.shown(Role::Known)) - knowns.begin();
    document.show(knowns.at((now + direction + std::ssize(knowns)) % std::ssize(knowns)));
}

} // namespace

void bindPrintActions(const Actions& actions, Workbench& workbench, PanePair& panes) {
    Document& document = workbench.document;
    Intake& intake = workbench.intake;
    const auto editor = [&] { return PrintEditor(document, *panes.activePrint()); };
    actions.on(Act::NewPrint, [editor, regionTool = actions[Act::RegionTool]] {
        editor().addSibling();
        regionTool->trigger();
    });
    actions.on(Act::ClearRegion, [editor] { editor().setRegion({}); });
    actions.on(Act::RemovePrint, [editor] { editor().remove(); });
    actions.on(Act::PreviousKnown, [&] { stepThroughKnowns(document, -1); });
    actions.on(Act::NextKnown, [&] { stepThroughKnowns(document, 1); });
    QObject::connect(&workbench.view, &ViewState::rulerMarked, &panes,
                     [&, selectTool = actions[Act::SelectTool]](const Measurement& line) {
                         askForRulerLength(workbench, line, selectTool, panes.window());
                     });
    actions.on(Act::SetResolution, [&] { askForResolution(document, *panes.activePrint(), panes.window()); });
    actions.on(Act::AnalyseAgain, [&] { document.analyse(*panes.activePrint(), true); });
    actions.on(Act::KnownTransform, [&] {
        const PrintId source = *document.shown(Role::Questioned);
        const Scale scale = document.state(source).findings->analysis.working.scale;
        ask(new TransformDialog(panes.window()), [&intake, source, scale](const TransformDialog& answered) {
            intake.makeTransformed(source, scale, answered.transform());
        });
    });

    const auto enable = [actions, &document, &panes] {
        const std::optional<PrintId> active = panes.activePrint();
        for (const Act act :
             {Act::NewPrint, Act::LabelPrint, Act::RemovePrint, Act::AdjustChannel, Act::AdjustLevels,
              Act::AdjustContrast, Act::AdjustInvert, Act::AdjustRotate, Act::AdjustMirror, Act::SetResolution,
              Act::AnalyseAgain, Act::ZoomIn, Act::ZoomOut, Act::Fit, Act::WholeImage, Act::ActualSize, Act::Upright}) {
            actions[act]->setEnabled(active.has_value());
        }
        actions[Act::ClearRegion]->setEnabled(active && !document.print(*active).print.region.empty());
        for (const Act act : {Act::PreviousKnown, Act::NextKnown}) {
            actions[act]->setEnabled(document.shown(Role::Known) && document.printsIn(Role::Known).size() > 1);
        }
        const std::optional<PrintId> questioned = document.shown(Role::Questioned);
        const Findings* findings = questioned ? document.state(*questioned).findings.get() : nullptr;
        actions[Act::KnownTransform]->setEnabled(findings != nullptr && !findings->analysis.cannotAssess &&
                                                 !document.knownsHidden());
    };
    QObject::connect(&panes, &PanePair::activePrintChanged, &panes, enable);
    enable();
}

} // namespace ridgemark
