#include "ui/gallery/gallery_window.h"

#include "ui/gallery/prints_page.h"
#include "ui/gallery/search_page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialog.h"
#include "ui/widgets/job_indicator.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/notice.h"

#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>
#include <QVBoxLayout>

namespace ridgemark {

GalleryWindow::GalleryWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), searchPage_(new SearchPage(session_)), tabs_(new QTabWidget) {
    setWindowTitle(tr("Gallery"));
    QLabel* name = makeLabel(tr("No gallery"), "title");
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* openButton = new QPushButton(tr("Open…"));
    auto* newButton = new QPushButton(tr("New…"));
    auto* notice = new Notice(true);
    notice->setObjectName("problem");
    auto* printsPage = new PrintsPage(session_);
    tabs_->setDocumentMode(true);
    tabs_->addTab(searchPage_, tr("Search"));
    tabs_->addTab(printsPage, tr("Prints"));

    auto* header = new QHBoxLayout;
    header->addWidget(name, 1);
    header->addWidget(openButton);
    header->addWidget(newButton);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(header);
    layout->addWidget(notice);
    layout->addWidget(tabs_, 1);
    auto* indicator = new JobIndicator(session_.jobs());
    indicator->findChild<QLabel*>()->setMinimumWidth(1); // A long title must not widen the window.
    layout->addWidget(indicator, 0, Qt::AlignRight);
    resize(290, 660);

    connect(openButton, &QPushButton::clicked, this, [this] { chooseGallery(IfAbsent::Refuse); });
    connect(newButton, &QPushButton::clicked, this, [this] { chooseGallery(IfAbsent::Create); });
    connect(&session_.jobs(), &JobRunner::changed, this, [this, openButton, newButton] {
        openButton->setEnabled(!session_.busy());
        newButton->setEnabled(!session_.busy());
    });
    connect(&session_, &GallerySession::failed, notice, &Notice::setText);
    connect(&session_, &GallerySession::searched, notice, [notice] { notice->setText({}); });
    connect(&session_, &GallerySession::enrolled, notice, [notice] { notice->setText({}); });
    connect(&session_, &GallerySession::printsChanged, this, [this, name, notice, printsPage] {
        const QString title = QFileInfo(session_.path()).completeBaseName();
        if (name->text() != title) {
            name->setText(title);
            notice->setText({});
        }
        tabs_->setTabText(1, tr("Prints (%L1)").arg(session_.prints().size()));
        if (session_.prints().empty()) {
            tabs_->setCurrentWidget(printsPage);
        }
        QSettings().setValue("gallery", QFileInfo(session_.path()).absoluteFilePath());
    });
    connect(searchPage_, &SearchPage::candidateChosen, this, &GalleryWindow::printChosen);
    connect(searchPage_, &SearchPage::knownChosen, this, &GalleryWindow::knownChosen);
    connect(printsPage, &PrintsPage::printChosen, this, &GalleryWindow::printChosen);

    if (const QString last = QSettings().value("gallery").toString(); QFileInfo::exists(last)) {
        session_.open(last);
    }
}

GalleryWindow::~GalleryWindow() {
    delete tabs_; // The pages refer to the session.
}

void GalleryWindow::showSearch(bool amongOpenKnowns) {
    tabs_->setCurrentWidget(searchPage_);
    show();
    activateWindow();
    if (!session_.busy()) {
        searchPage_->chooseOpenKnowns(amongOpenKnowns);
        searchPage_->search();
    } else if (session_.path().isEmpty()) {
        connect(
            &session_, &GallerySession::printsChanged, this, [this, amongOpenKnowns] { showSearch(amongOpenKnowns); },
            Qt::SingleShotConnection);
    }
}

void GalleryWindow::chooseGallery(IfAbsent ifAbsent) {
    const bool making = ifAbsent == IfAbsent::Create;
    QFileDialog* dialog = makeFileDialog(this, making ? tr("New gallery") : tr("Open a gallery"), "galleryFolder",
                                         making ? QFileDialog::AnyFile : QFileDialog::ExistingFile,
                                         {tr("Galleries (*.ridgegallery)"), tr("All files (*)")});
    if (making) {
        dialog->setDefaultSuffix("ridgegallery");
        dialog->setOption(QFileDialog::DontConfirmOverwrite); // One that exists is opened, never replaced.
    }
    ask(dialog,
        [this, ifAbsent](const QFileDialog& answered) { session_.open(answered.selectedFiles().value(0), ifAbsent); });
}

} // namespace ridgemark
