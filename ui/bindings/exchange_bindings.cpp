#include "engine/casework/imported_marks.h"
#include "engine/formats/minutiae/marks_formats.h"
#include "engine/io/files.h"
#include "engine/io/message_text.h"
#include "engine/workflows/exchange.h"
#include "ui/actions/actions.h"
#include "ui/bindings/bindings.h"
#include "ui/bindings/file_jobs.h"
#include "ui/dialogs/search_request_dialog.h"
#include "ui/panes/pane_pair.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialog.h"
#include "ui/workbench/workbench.h"

#include <QPointer>

namespace ridgemark {
namespace {

/// Calls back at once for any other kind of file.
void askForXytForm(PanePair& panes, const QString& path, const std::function<void(XytForm)>& onChosen) {
    if (marksFormatOf(path) != MarksFormat::Xyt) {
        onChosen(XytForm::Native);
        return;
    }
    askWhichOne(
        panes.window(), path, PanePair::tr("An xyt file has one of two forms, and does not say which:"),
        {PanePair::tr("Native: y from the bottom, whole degrees"), PanePair::tr("M1: y from the top, steps of 2°")},
        [onChosen](int choice) { onChosen(choice == 0 ? XytForm::Native : XytForm::M1); });
}

void takeMarks(Document& document, PrintId id, const Marks& marks) {
    // The print may have been removed while its minutiae were being read.
    if (document.casework().prints.contains(id)) {
        document.push(translatable("Engine", "Import Minutiae"), editsToImport(document.casework(), id, marks));
    }
}

/// Counts the file's sets of minutiae first, and asks which is meant if there are several.
void importFrom(Workbench& workbench, PanePair& panes, PrintId id, const QString& path, XytForm form) {
    const JobRequest job = jobThatExplains("import", PanePair::tr("Importing"), panes);
    const auto importSet = [&workbench, job, id, path, form, print = workbench.document.print(id).print,
                            scale = workbench.document.scale(id).value_or(Scale{})](int set) {
        workbench.jobs.run(
            job, [=](const Progress&) { return importMarks(path, print, scale, {set, form}); },
            [&workbench, id](const Marks& marks) { takeMarks(workbench.document, id, marks); });
    };
    workbench.jobs.run(
        job,
        [path, form](const Progress&) {
            const std::shared_ptr<const SourceFile> file = readFile(path);
            return namingFile(file->path, [&] { return readStoredMarks(file->bytes, form); });
        },
        [shown = QPointer(&panes), path, importSet](const std::vector<StoredMarks>& sets) {
            QStringList names;
            for (const StoredMarks& set : sets) {
                names.push_back(PanePair::tr("%1. %2 (minutiae: %3)")
                                    .arg(QString::number(names.size() + 1), describe(set.name),
                                         QString::number(set.marks.minutiae.size())));
            }
            if (sets.size() == 1) {
                importSet(0);
            } else if (shown) {
                askWhichOne(shown->window(), path,
                            PanePair::tr("This file holds several sets of minutiae. Choose one:"), names, importSet);
            }
        });
}

void askWhatToImport(Workbench& workbench, PanePair& panes, PrintId id) {
    QFileDialog* dialog =
        makeFileDialog(panes.window(), PanePair::tr("Import Minutiae"), "folder", QFileDialog::ExistingFile);
    ask(dialog, [&, id](const QFileDialog& answered) {
        const QString path = answered.selectedFiles().value(0);
        askForXytForm(panes, path, [&, id, path](XytForm form) { importFrom(workbench, panes, id, path, form); });
    });
}

void askWhereToExportMarks(Workbench& workbench, PanePair& panes, PrintId id) {
    const Document& document = workbench.document;
    const auto save = [&, print = document.print(id).print, scale = document.scale(id).value_or(Scale{}),
                       marks = document.state(id).marks](const QString& path, const ExportOptions& options) {
        saveInBackground(workbench, panes, path, [=] { return exportMarks(path, print, scale, marks, options); });
    };
    askWhereToSave(
        panes, PanePair::tr("Export the Minutiae"), QString::fromStdString(document.print(id).print.label),
        {PanePair::tr("Latent search file for an AFIS (*.lffs)"), PanePair::tr("ISO/IEC 19794-2:2005 (*.iso)"),
         PanePair::tr("ANSI 378-2004 (*.ansi)"), PanePair::tr("NBIS (*.xyt)"), PanePair::tr("Spreadsheet (*.csv)"),
         PanePair::tr("JSON (*.json)")},
        [&panes, save](const QString& path) {
            if (marksFormatOf(path) == MarksFormat::LatentSearch) {
                ask(new SearchRequestDialog(panes.window()),
                    [save, path](const SearchRequestDialog& answered) { save(path, {.search = answered.details()}); });
            } else {
                askForXytForm(panes, path, [save, path](XytForm form) { save(path, {.xytForm = form}); });
            }
        });
}

void askWhereToExportImage(Workbench& workbench, PanePair& panes, PrintId id) {
    askWhereToSave(panes, PanePair::tr("Export the Original Image"), {},
                   {PanePair::tr("PNG (*.png)"), PanePair::tr("TIFF (*.tif)")},
                   [&, print = workbench.document.print(id).print,
                    scale = workbench.document.scale(id).value_or(Scale{})](const QString& path) {
                       saveInBackground(workbench, panes, path,
                                        [path, print, scale] { return exportImage(path, print, scale); });
                   });
}

} // namespace

void bindExchangeActions(const Actions& actions, Workbench& workbench, PanePair& panes) {
    Document& document = workbench.document;
    actions.on(Act::ImportMinutiae, [&] { askWhatToImport(workbench, panes, *panes.activePrint()); });
    actions.on(Act::UseFileMinutiae, [&] {
        takeMarks(document, *panes.activePrint(), document.print(*panes.activePrint()).print.image->marks);
    });
    actions.on(Act::ExportMinutiae, [&] { askWhereToExportMarks(workbench, panes, *panes.activePrint()); });
    actions.on(Act::ExportImage, [&] { askWhereToExportImage(workbench, panes, *panes.activePrint()); });
    const auto enable = [actions, &document, &panes] {
        const std::optional<PrintId> active = panes.activePrint();
        const bool ready = active && document.casework().prints.contains(*active) && document.analysed(*active);
        for (const Act act : {Act::ImportMinutiae, Act::ExportMinutiae, Act::ExportImage}) {
            actions[act]->setEnabled(ready);
        }
        actions[Act::UseFileMinutiae]->setEnabled(ready && document.print(*active).print.image->marks != Marks{});
    };
    QObject::connect(&panes, &PanePair::activePrintChanged, &panes, enable);
    QObject::connect(&document, &Document::changed, &panes, enable);
    enable();
}

} // namespace ridgemark
