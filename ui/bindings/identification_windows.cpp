#include "ui/bindings/identification_windows.h"

#include "ui/document/print_text.h"
#include "ui/evaluation/evaluation_window.h"
#include "ui/gallery/gallery_window.h"
#include "ui/gallery/search_page.h"
#include "ui/workbench/workbench.h"

#include <QEvent>
#include <QMainWindow>

namespace ridgemark {
namespace {

SearchSubject searchSubject(const Document& document, PrintId id) {
    const Print& print = document.print(id).print;
    const PrintState& state = document.state(id);
    SearchSubject subject{id, displayName(print), print, nullptr, state.marks};
    if (document.analysed(id)) {
        subject.analysis = {state.findings, &state.findings->analysis};
    }
    return subject;
}

} // namespace

IdentificationWindows::IdentificationWindows(Workbench& workbench, QWidget* mainWindow)
    : QObject(mainWindow), workbench_(workbench), mainWindow_(mainWindow) {
    connect(&workbench.intake, &Intake::galleryGiven, this, [this](const QString& path) {
        gallery().session().open(path);
        showGallery();
    });
}

GalleryWindow& IdentificationWindows::gallery() {
    if (gallery_ == nullptr) {
        gallery_ = new GalleryWindow(mainWindow_);
        // Over the layers, so that the candidates can be stepped through with both prints in sight.
        gallery_->move(mainWindow_->mapToGlobal(QPoint(0, 40)));
        gallery_->installEventFilter(this);
        connect(&workbench_.document, &Document::changed, gallery_, [this] { offerSubjects(); });
        connect(gallery_, &GalleryWindow::printChosen, this, &IdentificationWindows::openKnown);
        connect(gallery_, &GalleryWindow::knownChosen, this, [this](PrintId known) {
            if (workbench_.document.casework().prints.contains(known)) {
                workbench_.document.show(known);
                workbench_.comparer.compare();
            }
        });
        offerSubjects();
    }
    return *gallery_;
}

bool IdentificationWindows::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr int mostRoom = 160;
    const QEvent::Type type = event->type();
    const auto* window = qobject_cast<QMainWindow*>(mainWindow_); // Null once it is being destroyed.
    if (window != nullptr &&
        (type == QEvent::Show || type == QEvent::Hide || type == QEvent::Move || type == QEvent::Resize)) {
        QWidget* panes = window->centralWidget();
        const int covered = panes->mapFromGlobal(gallery_->frameGeometry().topRight()).x() + 1;
        panes->setContentsMargins(gallery_->isVisible() && covered <= mostRoom ? std::max(covered, 0) : 0, 0, 0, 0);
    }
    return false;
}

void IdentificationWindows::showGallery() {
    gallery().show();
    gallery().activateWindow();
}

void IdentificationWindows::search(bool amongOpenKnowns) {
    Document& document = workbench_.document;
    for (const auto& [id, print] : document.casework().prints) {
        if (!document.analysed(id) && !document.analysing(id)) {
            document.analyse(id);
        }
    }
    gallery().showSearch(amongOpenKnowns);
}

void IdentificationWindows::showEvaluation() {
    if (evaluation_ == nullptr) {
        evaluation_ = new EvaluationWindow(mainWindow_);
        connect(evaluation_, &EvaluationWindow::pairChosen, this, &IdentificationWindows::openEvaluated);
    }
    evaluation_->show();
    evaluation_->activateWindow();
}

void IdentificationWindows::offerSubjects() {
    const Document& document = workbench_.document;
    if (document.knownsHidden()) {
        gallery_->hide(); // It shows thumbnails of known prints.
    }
    std::vector<SearchSubject> knowns;
    for (const PrintId id : document.printsIn(Role::Known)) {
        knowns.push_back(searchSubject(document, id));
    }
    const std::optional<PrintId> probe = document.shown(Role::Questioned);
    gallery_->searchPage().setSubjects(probe ? std::optional(searchSubject(document, *probe)) : std::nullopt,
                                       std::move(knowns));
}

Print IdentificationWindows::alreadyOpen(Role role, const Print& print) const {
    for (const PrintId id : workbench_.document.printsIn(role)) {
        const Print& open = workbench_.document.print(id).print;
        if (open.label == print.label && open.scale == print.scale && open.image->index == print.image->index &&
            open.image->file->bytes == print.image->file->bytes) {
            return open;
        }
    }
    return print;
}

void IdentificationWindows::openKnown(const Print& known) {
    Document& document = workbench_.document;
    if (const std::optional<PrintId> probe = document.shown(Role::Questioned)) {
        workbench_.intake.openPair(document.print(*probe).print, alreadyOpen(Role::Known, known),
                                   translatable("Engine", "Open from the Gallery"));
        document.show(*probe); // It may have a twin with other marks.
        workbench_.comparer.compare();
    } else {
        document.push(translatable("Engine", "Open Print"),
                      {PutPrint{document.newPrintId(), CasePrint{Role::Known, known}}});
    }
}

void IdentificationWindows::openEvaluated(const EvaluatedPair& pair) {
    if (workbench_.document.holdsEvidence()) {
        emit workbench_.intake.failed(Role::Questioned,
                                      tr("Close the case first, so that test prints do not enter it."));
        mainWindow_->activateWindow();
        return;
    }
    workbench_.jobs.run(
        {"evaluated pair", tr("Opening"),
         [this](const QString& cause) { emit workbench_.intake.failed(Role::Questioned, cause); }},
        [pair](const Progress&) {
            return std::pair(openPrintAt(pair.questioned, pair.ppi), openPrintAt(pair.known, pair.ppi));
        },
        [this, method = pair.method](const std::pair<Print, Print>& prints) {
            workbench_.intake.openPair(alreadyOpen(Role::Questioned, prints.first),
                                       alreadyOpen(Role::Known, prints.second));
            CompareOptions options = workbench_.comparer.options();
            options.method = method;
            workbench_.comparer.setOptions(options);
            workbench_.comparer.compare();
        });
}

} // namespace ridgemark
