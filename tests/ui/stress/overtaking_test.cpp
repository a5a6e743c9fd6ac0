#include "engine/casework/storage/case_file.h"
#include "tests/support/sample_case.h"
#include "tests/support/test_registry.h"
#include "tests/ui/stress/invariants.h"
#include "ui/gallery/gallery_window.h"
#include "ui/gallery/search_page.h"
#include "ui/widgets/notice.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>
#include <QTest>

namespace ridgemark::testing {

/// The user acts while a job is under way, or a job ends while the user acts. Results are delivered only when
/// events are processed, which lets each test choose the order.
class OvertakingTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString case_ = folder_.filePath("examined.ridgecase");

    static void saveWithoutWaiting(WindowDriver& driver, Act act, const QString& path) {
        driver.window->action(act)->trigger();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog->accept();
    }

private slots:
    void initTestCase() { CaseFile::create(case_, examinedCase().ledger); }

    void aPrintCanBeRemovedInTheMidstOfItsAnalysis() {
        WindowDriver driver;
        driver.openPair();
        const Casework before = driver.workbench.document.casework();
        for (int wait = 0; wait < 60; wait += 3) {
            driver.window->action(Act::AnalyseAgain)->trigger();
            QCoreApplication::processEvents();
            QTest::qSleep(wait);
            for (const Act act : {Act::AdjustInvert, Act::RemovePrint, Act::Undo, Act::Undo}) {
                driver.window->action(act)->trigger();
            }
        }
        comeToRest(driver);
        QVERIFY(driver.workbench.document.casework() == before);
        verifyFresh(driver.workbench);
    }

    void aQuestionAboutOneCaseIsNotAnsweredInTheNext() {
        for (const Act act : {Act::PrintNotes, Act::SetResolution, Act::ExportChart, Act::CaseDetails}) {
            WindowDriver driver;
            driver.openPair();
            driver.workbench.keeper.open(case_);
            driver.window->action(act)->trigger();
            QVERIFY(QApplication::activeModalWidget() != nullptr);
            comeToRest(driver);
            QVERIFY(QApplication::activeModalWidget() == nullptr);
        }
    }

    void aCaseThatIsOpenedAgainAtOnceIsNotInItsOwnWay() {
        WindowDriver driver;
        const QSignalSpy refusals(&driver.workbench.keeper, &CaseKeeper::refused);
        for (int attempt = 0; attempt < 3; ++attempt) {
            driver.workbench.keeper.open(case_);
            QTest::qSleep(20);
        }
        driver.workbench.jobs.cancelAll();
        QCOMPARE(CaseFile(case_).path(), case_);
        driver.workbench.keeper.open(case_);
        comeToRest(driver);
        QVERIFY(refusals.isEmpty() && driver.workbench.keeper.path() == case_);
    }

    void editsMadeWhileACaseOpensAreOfferedBack() {
        WindowDriver driver;
        driver.workbench.keeper.keepUnsavedWorkIn(driver.folder.filePath("unsaved"));
        driver.openPair();
        driver.workbench.keeper.open(case_);
        driver.window->action(Act::AdjustInvert)->trigger();
        comeToRest(driver);
        QVERIFY(driver.find<Notice>("recoveryOffer")->text().contains("never saved"));
    }

    void aDragWhoseSelectionChangesUndoesAndIsRecordedWhole() {
        WindowDriver driver;
        driver.openPair();
        const Marks before = driver.marks();
        QWindow* mouse = driver.window->windowHandle();
        const QPoint start = driver.inWindow(driver.loneMinutia(MinutiaType::Ending).position);
        QTest::mousePress(mouse, Qt::LeftButton, {}, start);
        QTest::mouseMove(mouse, start + QPoint(10, 0));
        driver.press("Ctrl+A");
        QTest::mouseMove(mouse, start + QPoint(20, 0));
        QTest::mouseRelease(mouse, Qt::LeftButton, {}, start + QPoint(20, 0));
        comeToRest(driver);
        QVERIFY(std::ranges::count(driver.marks().minutiae, MarkOrigin::Machine, &Minutia::origin) == 0);
        driver.press("Ctrl+Z");
        driver.press("Ctrl+Z");
        QVERIFY(driver.marks() == before);
        verifyRecorded(driver.workbench);
    }

    void theChartIsOfThePrintsThatItWasAskedFor() {
        WindowDriver driver;
        driver.openPair();
        answerWith(driver, "Ctrl+E", driver.folder.filePath("before.png"));
        driver.workbench.intake.openExample(Example::PoorMark);
        driver.window->action(Act::ExportChart)->trigger();
        comeToRest(driver);
        driver.enter(driver.folder.filePath("after.png"));
        QCOMPARE(QImage(driver.folder.filePath("after.png")), QImage(driver.folder.filePath("before.png")));
    }

    void leavingWaitsForAFileThatIsBeingWritten() {
        WindowDriver driver;
        driver.openPair();
        saveWithoutWaiting(driver, Act::WriteReport, driver.folder.filePath("report.pdf"));
        driver.window->action(Act::CloseCase)->trigger();
        comeToRest(driver);
        QVERIFY(QFile::exists(driver.folder.filePath("report.pdf")));
        QVERIFY(driver.workbench.document.casework().prints.empty());

        driver.openPair();
        saveWithoutWaiting(driver, Act::WriteReport, driver.folder.filePath("report.txt"));
        driver.window->close();
        comeToRest(driver);
        QVERIFY(driver.window->isVisible() && driver.find<Notice>("caseRefusal")->text().contains(".pdf"));

        saveWithoutWaiting(driver, Act::ExportChart, driver.folder.filePath("chart.png"));
        driver.window->close();
        comeToRest(driver);
        QVERIFY(!driver.window->isVisible() && QFile::exists(driver.folder.filePath("chart.png")));
    }

    void aPackageThatTheCaseNeverHearsOfIsTakenAway() {
        WindowDriver driver;
        driver.workbench.keeper.open(case_);
        comeToRest(driver);
        const QString package = driver.folder.filePath("package.ridgecase");
        saveWithoutWaiting(driver, Act::SendPackage, package);
        for (const QDeadlineTimer patience(60'000); !QFile::exists(package) && !patience.hasExpired();) {
            QTest::qSleep(10);
        }
        QTest::qSleep(100);
        driver.window->action(Act::Cancel)->trigger();
        QTRY_VERIFY(!QFile::exists(package));
    }

    void aRankingOfTheKnownsSaysWhenTheyHaveChanged() {
        WindowDriver driver;
        driver.openPair();
        driver.window->action(Act::SearchKnowns)->trigger();
        const auto remark = [&driver] { return driver.find<SearchPage>()->findChild<Notice*>()->text(); };
        driver.workbench.document.push("Clear", {ClearMachineMarks{*driver.workbench.document.shown(Role::Known)}});
        comeToRest(driver);
        QVERIFY(remark().contains("have changed"));
        driver.window->action(Act::Undo)->trigger();
        QCOMPARE(remark(), "");
    }

    void aSearchDoesNotLandInTheNextCase() {
        WindowDriver driver;
        driver.workbench.intake.openPair(makeExample(Example::SameFinger).questioned,
                                         makeExample(Example::SameFinger).known);
        comeToRest(driver);
        driver.window->action(Act::SearchKnowns)->trigger();
        driver.window->action(Act::CloseCase)->trigger();
        const ExamplePair next = makeExample(Example::PoorMark);
        driver.workbench.intake.openPair(next.questioned, next.known);
        comeToRest(driver);
        QCOMPARE(driver.find<GalleryWindow>()->findChild<QListWidget*>()->count(), 0);
    }
};

RIDGEMARK_TEST(OvertakingTest)

} // namespace ridgemark::testing

#include "overtaking_test.moc"
