#include "engine/casework/examination/stages.h"
#include "engine/casework/storage/case_file.h"
#include "tests/support/sample_case.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/case_steps.h"
#include "tests/ui/support/window_driver.h"
#include "ui/pictures/inks.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/row_table.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QPushButton>
#include <QSettings>
#include <QTest>

namespace ridgemark::testing {
namespace {

Point addEnding(const WindowDriver& driver) {
    const Point place = driver.vacantPlace();
    driver.press("E");
    driver.drag(place, place + Point(20, 0));
    return place;
}

QString noticeText(const WindowDriver& driver, const char* name) {
    return driver.find<Notice>(name)->text();
}

} // namespace

class CaseWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void savedWorkComesBackAsItWasLeft() {
        const QString path = folder_.filePath("2027.01.ridgecase");
        Marks marks;
        Match match;
        std::size_t entries = 0;
        {
            WindowDriver driver;
            driver.openPair();
            answerWithPath(driver, "Ctrl+S", folder_.filePath("2027.01"));
            const std::size_t before = readCase(path).held.history.size();
            addEnding(driver);
            driver.press("Ctrl+Z");
            driver.press("Ctrl+Shift+Z");
            // Nothing but the edits themselves causes these to be written, and the whole drag is one entry.
            QTRY_COMPARE(readCase(path).held.history.size(), before + 3);
            QCOMPARE(readCase(path).held.history.at(before + 1).kind, EntryKind::Undo);
            driver.press("Ctrl+Shift+M");
            driver.compare();
            marks = driver.marks();
            match = driver.workbench.comparer.run()->comparison.match;
            entries = driver.workbench.document.held().history.size();
            QVERIFY(driver.window->close());
        }
        WindowDriver driver;
        openCase(driver, path);
        QVERIFY(driver.marks() == marks && driver.workbench.comparer.run()->comparison.match == match);
        QVERIFY(!driver.workbench.comparer.stale() && driver.window->action(Act::ClassicMethod)->isChecked());
        QCOMPARE(readCase(path).held.history.size(), entries);
        driver.press("Ctrl+Shift+H");
        QCOMPARE(driver.find<QDialog>("history")->findChild<RowTable*>()->model()->rowCount(),
                 static_cast<int>(entries));
    }

    void aCaseOpensWithTheZoomAndLayersThatItHad() {
        WindowDriver driver;
        driver.openPair();
        driver.drop(Role::Known, driver.exampleFile(Role::Questioned));
        const QString path = folder_.filePath("SECRET.ridgecase");
        answerWithPath(driver, "Ctrl+S", path);
        driver.press("Alt+1");
        driver.toggleLayer("Orientation");
        driver.press("L");
        driver.press("Ctrl++");
        driver.press("L");
        const Point middle = driver.canvas().view().centre;
        driver.drag(middle + Point(60, 0), middle + Point(0, 60), Qt::MiddleButton, Qt::ShiftModifier);
        QVERIFY(std::abs(driver.canvas().view().angle) > 1);
        QTest::keyClick(driver.pane().findChild<QComboBox*>("baseLayer"), Qt::Key_End);
        const std::array views{driver.canvas().view(), driver.canvas(Role::Known).view()};
        driver.press("PgUp");
        driver.waitForJobs();
        const ViewTransform fitted = driver.canvas(Role::Known).view();
        const QImage picture = driver.picture();

        driver.press("Ctrl+Shift+W");
        driver.toggleLayer("Orientation");
        openCase(driver, path);
        QVERIFY(driver.canvas().view() == views[0]);
        QCOMPARE(driver.picture(), picture);
        QCOMPARE(driver.canvas(Role::Known).view().zoom, fitted.zoom);
        driver.press("PgDown");
        QVERIFY(driver.canvas(Role::Known).view() == views[1]);
        QString kept;
        QDebug(&kept) << QSettings().value("caseViews");
        QVERIFY(kept.contains("layers") && !kept.contains("SECRET") && !kept.contains("png"));
    }

    void anEarlierEnginesMarksAreNotComputedAgain() {
        StoredCase stored = examinedCase();
        MachineMarks earlier = *stored.held.machineMarks.at(samplePrints.known).back();
        earlier.marks.minutiae = {Minutia{MarkId{900}, {5, 190}}};
        earlier.scale.ppi = 512;
        act(stored, "Find Minutiae",
            {KeepMachineMarks{samplePrints.known, std::make_shared<const MachineMarks>(earlier)}});
        CaseFile::create(folder_.filePath("earlier.ridgecase"), stored.ledger);
        WindowDriver driver;
        openCase(driver, folder_.filePath("earlier.ridgecase"));
        QVERIFY(driver.marks(Role::Known) == markedPrint(stored.held, samplePrints.known).marks);
        QCOMPARE(driver.workbench.document.scale(samplePrints.known)->ppi, 512.0);
    }

    void workThatWasNeverSavedIsOfferedBack() {
        const QString unsaved = folder_.filePath("unsaved");
        Point place;
        {
            WindowDriver driver;
            driver.workbench.keeper.keepUnsavedWorkIn(unsaved);
            driver.openPair();
            place = addEnding(driver);
            settleCase(driver);
            QVERIFY(driver.workbench.keeper.abandonedWork().empty());
        }
        WindowDriver driver;
        driver.workbench.keeper.keepUnsavedWorkIn(unsaved);
        QVERIFY(noticeText(driver, "recoveryOffer").contains("never saved"));
        driver.click(driver.find<QPushButton>("recover"));
        settleCase(driver);
        QVERIFY(driver.minutiaAt(place) && driver.workbench.keeper.holdsUnsavedWork());
        QCOMPARE(noticeText(driver, "recoveryOffer"), "");
        QVERIFY(driver.window->windowTitle().startsWith("Not saved"));
        answerWithPath(driver, "Ctrl+S", folder_.filePath("recovered.ridgecase"));
        QVERIFY(QDir(unsaved).isEmpty() && readCase(folder_.filePath("recovered.ridgecase")).alterations.empty());
    }

    void troubleIsNamedAndHarmsNothing() {
        const QString path = folder_.filePath("trouble.ridgecase");
        const StoredCase stored = examinedCase();
        WindowDriver driver;
        {
            const CaseFile other = CaseFile::create(path, stored.ledger);
            openCase(driver, path);
            QVERIFY(noticeText(driver, "caseRefusal").contains("open in another"));
        }
        openCase(driver, path);
        QFile::rename(path, path + "-away");
        driver.press("Ctrl+I");
        settleCase(driver);
        QVERIFY(noticeText(driver, "caseState").contains("not on the disk"));
        QFile::rename(path + "-away", path);
        driver.press("Ctrl+S");
        settleCase(driver);
        QCOMPARE(noticeText(driver, "caseState"), "");
        const std::size_t entries = readCase(path).held.history.size();
        QCOMPARE(entries, driver.workbench.document.held().history.size());

        driver.press("Ctrl+Shift+W");
        alterCase(path, "UPDATE history SET entry = replace(entry, 'glass', 'paper') WHERE number = 6");
        openCase(driver, path);
        QVERIFY(noticeText(driver, "caseState").contains("Entry 6 "));
        driver.press("Ctrl+I");
        settleCase(driver);
        QCOMPARE(readCase(path).held.history.size(), entries);
    }

    void anExaminationGoesThroughItsStagesAndABlindVerification() {
        const QString package = folder_.filePath("package.ridgecase");
        WindowDriver driver;
        const Document& document = driver.workbench.document;
        driver.press("Ctrl+D");
        QVERIFY(QTest::qWaitForWindowActive(QApplication::activeModalWidget()));
        QVERIFY(QApplication::focusWidget()->inherits("QLineEdit"));
        giveName(driver, "First", "Begin");
        driver.openPair();
        QVERIFY(!driver.canvas(Role::Known).isVisible() && !driver.window->action(Act::Compare)->isEnabled());
        QVERIFY(!driver.window->action(Act::SearchKnowns)->isEnabled());
        driver.press("Ctrl+Alt+F");
        choose(driver, {"Finish"});
        QVERIFY(document.knownsHidden());
        choose(driver, {"Of value for identification", "Finish"});
        settleCase(driver);
        QVERIFY(driver.canvas(Role::Known).isVisible() && document.held().examination.knownSeen);
        QVERIFY(!snapshotOf(document.held(), *document.shown(Role::Questioned))->knownSeen);

        const Point later = addEnding(driver);
        QCOMPARE(driver.minutiaAt(later)->confidence, Confidence::Orange);
        QVERIFY(pixelsOfColour(driver.canvas(), ink::confidence.back()) > 0);
        driver.press("F");
        QVERIFY(driver.labelText("comparison").contains("Differences: 1"));
        driver.press("Ctrl+Z");
        QVERIFY(driver.labelText("comparison").contains("Differences: 0"));
        driver.press("V");
        driver.click(driver.loneMinutia(MinutiaType::Ending).position);
        driver.press("Del");
        driver.press("Shift+C");
        QCOMPARE(driver.workbench.scene(Role::Questioned).earlier.size(), 1U);

        driver.press("Ctrl+J");
        choose(driver, {"Inconclusive", "Record"});
        QVERIFY(document.held().examination.conclusions.empty());
        choose(driver, {"Identification", "Record"});
        answerWithPath(driver, "Ctrl+B", package);
        {
            WindowDriver verifier;
            openCase(verifier, package);
            giveName(verifier, "Second", "Record");
            verifier.press("Ctrl+Alt+F");
            choose(verifier, {"Of value for exclusion only", "Finish"});
            verifier.press("Ctrl+J");
            choose(verifier, {"Exclusion", "Record"});
            settleCase(verifier);
        }
        driver.activate();
        answerWithPath(driver, "Ctrl+P", folder_.filePath("report.pdf"));
        QVERIFY(QFileInfo(folder_.filePath("report.pdf")).size() > 100'000);
        answerWithPath(driver, "Ctrl+Shift+B", package);
        QCOMPARE(driver.labelText("verification"), "Second: The conclusions differ.");
        QVERIFY(driver.find<QDialog>("verifications")->isVisible());
    }
};

RIDGEMARK_TEST(CaseWindowTest)

} // namespace ridgemark::testing

#include "case_window_test.moc"
