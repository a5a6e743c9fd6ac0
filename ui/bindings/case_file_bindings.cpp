#include "engine/casework/storage/blind_package.h"
#include "engine/casework/storage/case_file.h"
#include "engine/io/files.h"
#include "ui/actions/actions.h"
#include "ui/bindings/case_bindings.h"
#include "ui/case/case_banner.h"
#include "ui/case/stages_context.h"
#include "ui/case/verification_view.h"
#include "ui/panes/pane_pair.h"
#include "ui/report/report.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialog.h"
#include "ui/workbench/workbench.h"

#include <QMessageBox>
#include <QPointer>
#include <QScopeGuard>
#include <QSettings>

namespace ridgemark {
namespace {

/// That of its file, or else its identifier. May be empty.
QString caseName(const Workbench& workbench) {
    const QString file = QFileInfo(workbench.keeper.path()).completeBaseName();
    const std::optional<CaseDetails>& details = workbench.document.held().examination.details;
    return file.isEmpty() && details ? QString::fromStdString(details->identifier) : file;
}

/// Given a name to propose, it asks where to save.
void askForCasePath(const QString& title, const std::optional<QString>& name, QWidget* parent,
                    const std::function<void(const QString&)>& take) {
    QFileDialog* dialog =
        makeFileDialog(parent, title, "caseFolder", name ? QFileDialog::AnyFile : QFileDialog::ExistingFile,
                       {Stages::tr("Cases (*.ridgecase)")});
    proposeFileName(*dialog, name.value_or(QString()));
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // A case never replaces a file.
    ask(dialog, [take](const QFileDialog& answered) {
        // Case numbers have full stops in them, which the dialog would take for the start of a suffix.
        const QString path = answered.selectedFiles().value(0);
        take(isCasePath(path) || answered.acceptMode() == QFileDialog::AcceptOpen ? path : path + u'.' + caseSuffix);
    });
}

void askWhereToSaveCase(Workbench& workbench, QWidget* parent, const std::function<void()>& onSaved = {}) {
    askForCasePath(Stages::tr("Save as a Case"), caseName(workbench), parent,
                   [&workbench, onSaved](const QString& path) { workbench.keeper.saveAs(path, onSaved); });
}

/// The jobs that read and write the files around a case.
struct CaseJobs {
    Workbench& workbench;
    QPointer<PanePair> panes;
    QPointer<CaseBanner> banner;

    [[nodiscard]] JobRequest request(const QString& path, const QString& title) const {
        banner->showRefusal({});
        workbench.document.finishGesture();
        return {"case " + path, title, [shown = banner](const QString& cause) {
                    if (shown) {
                        shown->showRefusal(cause);
                    }
                }};
    }

    [[nodiscard]] JobRequest requestToWrite(const QString& path, const QString& title) const {
        JobRequest job = request(path, title);
        job.writesFile = true;
        return job;
    }

    void announce(const QString& text) const {
        if (panes) {
            emit panes->announced(text);
        }
    }

    void writeReport(const QString& path, QPageSize::PageSizeId paper) const {
        const JobRequest job = requestToWrite(path, Stages::tr("Writing the report"));
        const auto stored =
            std::make_shared<StoredCase>(StoredCase{workbench.document.held(), {}, workbench.keeper.alterations()});
        workbench.jobs.run(
            job,
            [stored, ledger = workbench.keeper.ledger(), path, paper](const Progress& progress) {
                // No original or case has this suffix, so none can be replaced.
                if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
                    throw Error(ErrorKind::Usage, {translatable("Engine", "A report's name must end in .pdf.")},
                                path.toStdString());
                }
                stored->ledger = ledger.get();
                writeFile(path, makeReport(*stored, paper, progress));
                return path;
            },
            [*this](const QString& written) { announce(Stages::tr("The report is in %1").arg(written)); });
    }

    void sendPackage(const QString& path) const {
        const JobRequest job = requestToWrite(path, Stages::tr("Writing the package"));
        workbench.jobs.run(
            job,
            [held = workbench.document.held(), path](const Progress&) {
                Change sent = writeBlindPackage(held, path);
                // A package that the case does not know of could never come back.
                return std::pair(std::move(sent),
                                 std::make_shared<QScopeGuard<std::function<void()>>>([path] { removeCase(path); }));
            },
            [*this, path](const auto& written) {
                const auto& [sent, removal] = written;
                removal->dismiss();
                workbench.document.record(translatable("Engine", "Make Blind Package"), {sent});
                announce(Stages::tr("The blind package is in %1").arg(path));
            });
    }

    void receivePackage(const QString& path) const {
        const JobRequest job = request(path, Stages::tr("Reading the package"));
        workbench.jobs.run(
            job, [held = workbench.document.held(), path](const Progress&) { return readVerification(held, path); },
            [*this](const Change& received) {
                workbench.document.record(translatable("Engine", "Bring Back Verification"), {received});
                if (panes && workbench.document.shownPair()) {
                    showVerifications(workbench, panes->window());
                }
            });
    }
};

void askWhereToReport(const CaseJobs& jobs) {
    const QStringList papers{Stages::tr("PDF on A4 paper (*.pdf)"), Stages::tr("PDF on Letter paper (*.pdf)")};
    QFileDialog* dialog = makeFileDialog(jobs.panes->window(), Stages::tr("Write the Report"), "caseFolder",
                                         QFileDialog::AnyFile, papers);
    proposeFileName(*dialog, Stages::tr("%1 report").arg(caseName(jobs.workbench)));
    dialog->setDefaultSuffix("pdf");
    dialog->selectNameFilter(papers.at(QSettings().value("letterPaper").toBool() ? 1 : 0));
    ask(dialog, [jobs, papers](const QFileDialog& answered) {
        const bool letter = answered.selectedNameFilter() == papers.back();
        QSettings().setValue("letterPaper", letter);
        jobs.writeReport(answered.selectedFiles().value(0), letter ? QPageSize::Letter : QPageSize::A4);
    });
}

void leaveWork(Workbench& workbench, QWidget* parent, const std::function<void()>& next) {
    if (!workbench.jobs.putOffWhileWriting([&workbench, parent, next] { leaveWork(workbench, parent, next); }) &&
        mayLeaveWork(workbench, parent, next)) {
        next();
    }
}

} // namespace

bool mayLeaveWork(Workbench& workbench, QWidget* parent, const std::function<void()>& onSaved) {
    CaseKeeper& keeper = workbench.keeper;
    if (!keeper.problem().isEmpty()) {
        keeper.retry();
    }
    keeper.waitForWriting();
    if (!keeper.holdsUnsavedWork()) {
        return true;
    }
    const QMessageBox::StandardButton answer =
        QMessageBox::warning(parent, Stages::tr("Unsaved Work"),
                             Stages::tr("Save this work as a case? Otherwise what is not saved will be lost."),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Save) {
        askWhereToSaveCase(workbench, parent, onSaved);
    }
    return answer == QMessageBox::Discard;
}

void bindCaseFileActions(const Actions& actions, Workbench& workbench, PanePair& panes, CaseBanner& banner) {
    CaseKeeper& keeper = workbench.keeper;
    const auto leaveFor = [&](const std::function<void()>& next) { leaveWork(workbench, panes.window(), next); };
    const auto open = [&keeper, leaveFor](const QString& path) { leaveFor([&keeper, path] { keeper.open(path); }); };
    QObject::connect(&workbench.intake, &Intake::caseGiven, &panes, open, Qt::QueuedConnection);
    QObject::connect(&banner, &CaseBanner::recoveryWanted, &panes, open);
    actions.on(Act::OpenCase,
               [&panes, open] { askForCasePath(Stages::tr("Open a Case"), std::nullopt, panes.window(), open); });
    actions.on(Act::CloseCase, [&keeper, leaveFor] { leaveFor([&keeper] { keeper.startAfresh(); }); });
    actions.on(Act::SaveCaseAs, [&] { askWhereToSaveCase(workbench, panes.window()); });
    actions.on(Act::SaveCase, [&] {
        if (keeper.path().isEmpty()) {
            askWhereToSaveCase(workbench, panes.window());
        } else if (keeper.problem().isEmpty()) {
            emit panes.announced(Stages::tr("Every edit is saved as you make it, in %1").arg(keeper.path()));
        } else {
            keeper.retry();
        }
    });

    const CaseJobs jobs{workbench, &panes, &banner};
    actions.on(Act::WriteReport, [jobs] { askWhereToReport(jobs); });
    actions.on(Act::SendPackage, [jobs] {
        askForCasePath(Stages::tr("Make a Blind Package"),
                       Stages::tr("%1 blind")
                           .arg(QString::fromStdString(jobs.workbench.document.held().examination.details->identifier)),
                       jobs.panes->window(), [jobs](const QString& path) { jobs.sendPackage(path); });
    });
    actions.on(Act::ReceivePackage, [jobs] {
        askForCasePath(Stages::tr("Bring Back a Verification"), std::nullopt, jobs.panes->window(),
                       [jobs](const QString& path) { jobs.receivePackage(path); });
    });
    const auto entitle = [&] {
        QString name = QFileInfo(keeper.path() + keeper.copiedFrom()).completeBaseName();
        if (!keeper.copiedFrom().isEmpty()) {
            name = Stages::tr("Copy of %1").arg(name);
        } else if (name.isEmpty() && keeper.holdsUnsavedWork()) {
            name = Stages::tr("Not saved as a case");
        }
        panes.window()->setWindowTitle(name.isEmpty() ? QStringLiteral("Ridgemark") : name + " – Ridgemark");
    };
    QObject::connect(&keeper, &CaseKeeper::changed, &panes, entitle);
    QObject::connect(&workbench.document, &Document::recorded, &panes, entitle);
}

} // namespace ridgemark
