#include "tests/support/small_disk.h"
#include "tests/support/test_registry.h"
#include "tests/ui/stress/invariants.h"
#include "ui/gallery/gallery_window.h"
#include "ui/widgets/notice.h"

#include <QApplication>
#include <QMessageBox>
#include <QTest>

namespace ridgemark::testing {

class FullDiskTest : public QObject {
    Q_OBJECT

    static QString told(const WindowDriver& driver, const char* notice) { return driver.find<Notice>(notice)->text(); }

    /// It needs more room than any page of the case has left.
    static void openAnotherPair(WindowDriver& driver) {
        driver.press("Ctrl+Alt+3");
        comeToRest(driver);
    }

private slots:
    void aCaseStaysWholeAndCatchesUpOnceThereIsRoom() {
        const SmallDisk disk;
        REQUIRE_MOUNTED(disk);
        const QString path = disk.filePath("a.ridgecase");
        WindowDriver driver;
        driver.openPair();
        for (const qint64 room : {0, 20'000, 150'000}) {
            disk.leaveFree(room);
            answerWith(driver, "Ctrl+S", path);
            QVERIFY2(told(driver, "caseRefusal").contains("full"), qPrintable(told(driver, "caseRefusal")));
            QCOMPARE(disk.files(), QStringList());
        }
        disk.makeRoom();
        answerWith(driver, "Ctrl+S", path);
        const std::size_t entries = driver.workbench.document.held().history.size();
        for (const qint64 room : {0, 20'000, 100'000}) {
            disk.leaveFree(room);
            openAnotherPair(driver);
            QVERIFY(told(driver, "caseState").contains("full") && driver.workbench.keeper.holdsUnsavedWork());
            QCOMPARE(disk.files(), QStringList("a.ridgecase"));
            const StoredCase stored = readCase(path);
            QVERIFY(stored.alterations.empty() && stored.held.history.size() == entries);
        }
        disk.makeRoom();
        QVERIFY(driver.window->close());
        verifyRecorded(driver.workbench);
    }

    void unsavedWorkThatCannotBeKeptIsToldOfAndCanBeSavedElsewhere() {
        const SmallDisk disk;
        REQUIRE_MOUNTED(disk);
        disk.leaveFree(50'000);
        WindowDriver driver;
        driver.workbench.keeper.keepUnsavedWorkIn(disk.filePath("unsaved"));
        openAnotherPair(driver);
        QVERIFY(told(driver, "caseState").contains("full"));
        answerWith(driver, "Ctrl+S", driver.folder.filePath("a.ridgecase"));
        QCOMPARE(told(driver, "caseState"), "");
        QCOMPARE(disk.files(), QStringList());
        verifyRecorded(driver.workbench);
    }

    void aReportOrExportIsRefusedAndLeavesNoFile() {
        const SmallDisk disk;
        REQUIRE_MOUNTED(disk);
        disk.leaveFree(0);
        WindowDriver driver;
        driver.openPair();
        answerWith(driver, "Ctrl+P", disk.filePath("report.pdf"));
        QVERIFY(told(driver, "caseRefusal").contains("cannot be written"));
        for (const auto& [keys, name] : {std::pair("Ctrl+E", "chart.svg"), std::pair("Ctrl+Alt+I", "copy.png"),
                                         std::pair("Ctrl+Alt+E", "marks.iso")}) {
            answerWith(driver, keys, disk.filePath(name));
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            QVERIFY2(box != nullptr && box->text().contains("cannot be written"), name);
            box->close();
        }
        QCOMPARE(disk.files(), QStringList());
    }

    void aGalleryKeepsThePrintsThatItHad() {
        const SmallDisk disk;
        REQUIRE_MOUNTED(disk);
        WindowDriver driver;
        driver.press("Ctrl+G");
        auto* gallery = driver.find<GalleryWindow>();
        GallerySession& session = gallery->session();
        session.open(disk.filePath("a.ridgegallery"), IfAbsent::Create);
        comeToRest(driver);
        session.enroll({driver.exampleFile(Role::Known)}, {});
        comeToRest(driver);
        disk.leaveFree(60'000);
        session.enroll({driver.exampleFile(Role::Questioned)}, {});
        comeToRest(driver);
        QVERIFY(gallery->findChild<Notice*>("problem")->text().contains("full"));
        QCOMPARE(session.prints().size(), 1U);
        disk.makeRoom();
        session.enroll({driver.exampleFile(Role::Questioned)}, {});
        comeToRest(driver);
        QCOMPARE(session.prints().size(), 2U);
        QCOMPARE(disk.files(), QStringList("a.ridgegallery"));
    }
};

RIDGEMARK_TEST(FullDiskTest)

} // namespace ridgemark::testing

#include "full_disk_test.moc"
