#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "engine/synthesis/impression.h"
#include "tests/support/test_registry.h"
#include "ui/gallery/block_view.h"
#include "ui/gallery/gallery_window.h"
#include "ui/gallery/prints_page.h"
#include "ui/gallery/search_page.h"
#include "ui/widgets/notice.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QTest>
#include <QtWidgets>

namespace ridgemark {

class GalleryWindowTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    std::optional<GalleryWindow> window_;

    static SearchSubject subject(std::uint32_t id, int finger, int impression) {
        const QString name = QString("f%1_%2.png").arg(finger).arg(impression);
        const Print print = makePrint(synthesize(finger, impression).image, name, workingPpi);
        const auto analysis = std::make_shared<const Analysis>(analysePrint(print));
        return {PrintId{id}, name, print, analysis, analysis->marks};
    }

    template <typename Widget>
    [[nodiscard]] Widget* find(const QString& name = {}) const {
        return window_->findChild<Widget*>(name);
    }
    void wait() {
        QVERIFY(QTest::qWaitFor([this] { return !window_->session().jobs().busy(); }, 60'000));
    }
    void click(const char* button) {
        QTest::mouseClick(find<QPushButton>(button), Qt::LeftButton);
        wait();
    }
    void clickRow(QAbstractItemView* view, int row) {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
        wait();
    }
    [[nodiscard]] QString candidate(int row) const { return find<QListWidget>()->item(row)->text(); }

private slots:
    void init() {
        folder_.emplace();
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_->path());
        for (int finger = 1; finger <= 3; ++finger) {
            writeFile(folder_->filePath(QString("f%1_1.png").arg(finger)),
                      subject(0, finger, 1).print.image->file->bytes);
        }
        writeFile(folder_->filePath("broken.png"), "not an image");
        window_.emplace();
        window_->show();
        new QAbstractItemModelTester(find<QTreeView>()->model(), &*window_);
        window_->session().open(folder_->filePath("g.ridgegallery"), IfAbsent::Create);
        wait();

        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(folder_->path())});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(find<PrintsPage>(), &enter);
        QApplication::sendEvent(find<PrintsPage>(), &drop);
        wait();
    }

    void cleanup() { window_.reset(); }

    void aDroppedFolderIsEnrolledAndItsBadFileNamed() {
        QCOMPARE(find<QTreeView>()->model()->rowCount(), 3);
        QVERIFY(find<QPlainTextEdit>()->toPlainText().contains("broken.png"));
    }

    void theFoundPrintIsTheOneRenamedAndRemoved() {
        QTest::keyClicks(find<QLineEdit>("filter"), "f2");
        clickRow(find<QTreeView>(), 0);
        QTimer::singleShot(0,
                           [this] { QTest::keyClicks(find<QInputDialog>()->findChild<QLineEdit*>(), "<b>Doe</b>\r"); });
        click("rename");
        QCOMPARE(window_->session().prints().at(1).label, "<b>Doe</b>");
        clickRow(find<QTreeView>(), 0);
        QTimer::singleShot(0, [this] { find<QMessageBox>()->button(QMessageBox::Yes)->click(); });
        click("remove");
        const std::vector<GalleryPrint> left = Gallery(window_->session().path()).prints();
        QVERIFY(left.size() == 2 && left[0].label == "f1" && left[1].label == "f3");
    }

    void oneClickOpensACandidate() {
        QVERIFY(!find<QPushButton>("search")->isEnabled());
        window_->searchPage().setSubjects(subject(1, 2, 2), {});
        window_->showSearch(false);
        wait();
        QVERIFY(candidate(0).contains("f2_1.png"));
        QVERIFY(find<QLabel>("explanation")->text().contains("Among the 3 searched"));
        Print chosen;
        connect(&*window_, &GalleryWindow::printChosen, [&](const Print& print) { chosen = print; });
        clickRow(find<QListWidget>(), 0);
        QVERIFY(chosen.image && chosen.image->file->bytes == readFile(folder_->filePath("f2_1.png"))->bytes);
    }

    void theSearchUsesTheExaminersMarksAndSaysWhenTheyChange() {
        SearchSubject probe = subject(1, 2, 2);
        window_->searchPage().setSubjects(probe, {});
        window_->showSearch(false);
        wait();
        const QString before = candidate(0);
        probe.marks.minutiae.resize(8);
        window_->searchPage().setSubjects(probe, {});
        const Notice* notice = window_->searchPage().findChild<Notice*>();
        QVERIFY(notice->text().contains("Search again"));
        click("search");
        QVERIFY(candidate(0) != before && notice->text().isEmpty());
        window_->searchPage().setSubjects(subject(2, 1, 2), {});
        QCOMPARE(find<QListWidget>()->count(), 0);
    }

    void theOpenKnownsAreSearchedTheSameWay() {
        window_->searchPage().setSubjects(subject(1, 5, 2), {subject(7, 4, 1), subject(9, 5, 1)});
        window_->showSearch(true);
        wait();
        PrintId chosen{};
        connect(&*window_, &GalleryWindow::knownChosen, [&](PrintId id) { chosen = id; });
        clickRow(find<QListWidget>(), 0);
        QCOMPARE(chosen, PrintId{9});
    }

    void theNetworkShowsItsTrainingAndBlocks() {
        window_->showSearch(false);
        window_->searchPage().setSubjects(subject(1, 3, 2), {});
        QTest::keyClicks(find<QComboBox>("method"), "L");
        click("search");
        QVERIFY(candidate(0).contains("f3_1.png"));
        QVERIFY(find<QLabel>("training")->text().contains("Units: 3"));
        QCOMPARE(dynamic_cast<BlockView&>(*find<QWidget>("probeBlocks")).blocks().blocks.size(), 13U * 11U);
    }

    void aFileThatIsNoGalleryLeavesTheOpenOne() {
        window_->session().open(folder_->filePath("f1_1.png"));
        wait();
        QVERIFY(find<Notice>("problem")->text().contains("f1_1.png"));
        QCOMPARE(window_->session().prints().size(), 3U);
    }
};

RIDGEMARK_TEST(GalleryWindowTest)

} // namespace ridgemark

#include "gallery_window_test.moc"
