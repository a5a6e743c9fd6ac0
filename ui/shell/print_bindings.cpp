#include "ui/actions/actions.h"
#include "ui/document/workbench.h"
#include "ui/panels/transform_dialog.h"
#include "ui/shell/bindings.h"
#include "ui/shell/pane_pair.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QSettings>

namespace ridgemark {
namespace {

constexpr double leastTypedPpi = 100;
constexpr double mostTypedPpi = 20'000;

/// Shows a dialog over its window without a nested event loop.
template <typename Dialog, typename Accepted>
void ask(Dialog* dialog, const Accepted& onAccepted) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, onAccepted] { onAccepted(*dialog); });
    dialog->open();
}

void askForFile(Workbench& workbench, Role role, QWidget* parent) {
    const QString title =
        role == Role::Questioned ? PanePair::tr("Open the Questioned Print") : PanePair::tr("Open the Known Print");
    auto* dialog = new QFileDialog(parent, title, QSettings().value("folder").toString());
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({PanePair::tr("Images (%1)").arg("*.tif *.tiff *.png *.jpg *.jpeg *.bmp *.pgm"),
                            PanePair::tr("All files (*)")});
    ask(dialog, [&workbench, role](const QFileDialog& answered) {
        const QString path = answered.selectedFiles().value(0);
        QSettings().setValue("folder", QFileInfo(path).absolutePath());
        workbench.intake.open(role, path);
    });
}

void askForImage(Intake& intake, const OpenRequest& request, const QStringList& images, QWidget* parent) {
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(QFileInfo(QString::fromStdString(request.file->path)).fileName());
    dialog->setLabelText(PanePair::tr("This file holds several images. Choose one:"));
    dialog->setComboBoxItems(images);
    ask(dialog, [&intake, request, images](const QInputDialog& answered) {
        intake.openImage(request, static_cast<int>(images.indexOf(answered.textValue())));
    });
}

void askForResolution(Document& document, PrintId id, QWidget* parent) {
    const auto& findings = document.state(id).findings;
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(PanePair::tr("Set Resolution"));
    dialog->setLabelText(PanePair::tr("Pixels per inch on the finger:"));
    dialog->setDoubleRange(leastTypedPpi, mostTypedPpi);
    dialog->setDoubleDecimals(1);
    dialog->setDoubleValue(findings ? findings->analysis.working.scale.ppi : workingPpi);
    ask(dialog, [&document, id](const QInputDialog& answered) {
        Print print = document.print(id).print;
        print.scale = Scale{answered.doubleValue(), ScaleSource::Set};
        document.push(PanePair::tr("Set Resolution"), {ChangePrint{id, print}});
    });
}

} // namespace

void bindPrintActions(const Actions& actions, Workbench& workbench, PanePair& panes) {
    Document& document = workbench.document;
    Intake& intake = workbench.intake;
    actions.on(Act::OpenQuestioned, [&] { askForFile(workbench, Role::Questioned, panes.window()); });
    actions.on(Act::OpenKnown, [&] { askForFile(workbench, Role::Known, panes.window()); });
    QObject::connect(&intake, &Intake::choiceNeeded, &panes,
                     [&](const OpenRequest& request, const QStringList& images) {
                         askForImage(intake, request, images, panes.window());
                     });
    actions.on(Act::ExampleSameFinger, [&] { intake.openExample(Example::SameFinger); });
    actions.on(Act::ExampleDifferentFingers, [&] { intake.openExample(Example::DifferentFingers); });
    actions.on(Act::ExamplePoorMark, [&] { intake.openExample(Example::PoorMark); });
    actions.on(Act::SetResolution,
               [&] { askForResolution(document, *document.shown(panes.activeRole()), panes.window()); });
    actions.on(Act::AnalyseAgain, [&] { document.analyse(*document.shown(panes.activeRole())); });
    actions.on(Act::KnownTransform, [&] {
        const PrintId source = *document.shown(Role::Questioned);
        const Scale scale = document.state(source).findings->analysis.working.scale;
        ask(new TransformDialog(panes.window()), [&intake, source, scale](const TransformDialog& answered) {
            intake.makeTransformed(source, scale, answered.transform());
        });
    });

    const auto enable = [actions, &document, &panes] {
        for (const Act act : {Act::SetResolution, Act::AnalyseAgain, Act::ZoomIn, Act::ZoomOut, Act::Fit,
                              Act::ActualSize, Act::Upright}) {
            actions[act]->setEnabled(document.shown(panes.activeRole()).has_value());
        }
        const std::optional<PrintId> questioned = document.shown(Role::Questioned);
        const Findings* findings = questioned ? document.state(*questioned).findings.get() : nullptr;
        actions[Act::KnownTransform]->setEnabled(findings != nullptr && !findings->analysis.cannotAssess);
    };
    QObject::connect(&document, &Document::changed, &panes, enable);
    enable();
}

} // namespace ridgemark
