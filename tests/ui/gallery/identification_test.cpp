#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"
#include "ui/evaluation/evaluation_window.h"
#include "ui/gallery/gallery_window.h"

#include <QListWidget>
#include <QTest>

namespace ridgemark::testing {

class IdentificationTest : public QObject {
    Q_OBJECT

    static void waitForBoth(const WindowDriver& driver) {
        QVERIFY(QTest::qWaitFor([&] { return !driver.find<GalleryWindow>()->session().jobs().busy(); }, 60'000));
        driver.waitForJobs();
    }

    /// Returns the candidate's text.
    static QString openFirstCandidate(const WindowDriver& driver) {
        waitForBoth(driver);
        auto* list = driver.find<GalleryWindow>()->findChild<QListWidget*>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        waitForBoth(driver);
        return list->item(0) != nullptr ? list->item(0)->text() : QString();
    }

    static QString scoreShown(const WindowDriver& driver) {
        const auto& run = driver.workbench.comparer.run();
        return "Score " + (run ? QString::number(run->comparison.match.score, 'f', 2) : "none");
    }

private slots:
    void aCandidateOpensBesideThePrintAsMarkedAndScoresTheSame() {
        WindowDriver driver;
        driver.drop(Role::Questioned, driver.exampleFile(Role::Questioned));
        driver.waitForJobs();
        driver.click(driver.loneMinutia(MinutiaType::Ending).position);
        driver.press(Qt::Key_Delete);
        driver.press("Ctrl+G");
        GallerySession& session = driver.find<GalleryWindow>()->session();
        session.open(driver.folder.filePath("g.ridgegallery"), IfAbsent::Create);
        waitForBoth(driver);
        session.enroll({driver.exampleFile(Role::Known)}, {});
        waitForBoth(driver);
        driver.activate();
        driver.press("Ctrl+F");
        const QString candidate = openFirstCandidate(driver);
        QVERIFY2(candidate.contains(scoreShown(driver)), qPrintable(candidate));
        QVERIFY(driver.canvas().mapToGlobal(QPoint()).x() > driver.find<GalleryWindow>()->frameGeometry().right());
        (void)openFirstCandidate(driver);
        QCOMPARE(driver.workbench.document.printsIn(Role::Known).size(), 1U);
    }

    void aDroppedGalleryOpensInItsWindow() {
        const WindowDriver driver;
        const QString path = driver.folder.filePath("g.ridgegallery");
        Gallery gallery(path, IfAbsent::Create);
        (void)enrollPrints(gallery, {driver.exampleFile(Role::Known)}, {});
        driver.drop(Role::Questioned, path);
        waitForBoth(driver);
        QVERIFY(driver.find<GalleryWindow>()->isVisible());
        QCOMPARE(driver.find<GalleryWindow>()->session().prints().size(), 1U);
    }

    void theBestOfTheOpenKnownsComesBackIntoItsPane() {
        WindowDriver driver;
        driver.openPair();
        const std::optional<PrintId> mate = driver.workbench.document.shown(Role::Known);
        const ExamplePair strangers = makeExample(Example::DifferentFingers);
        driver.workbench.intake.openPair(driver.print(), strangers.known);
        driver.waitForJobs();
        driver.press("Ctrl+Shift+F");
        const QString candidate = openFirstCandidate(driver);
        QVERIFY(candidate.contains(scoreShown(driver)) && driver.workbench.document.shown(Role::Known) == mate);
    }

    void anEvaluatedPairIsComparedByItsMethod() {
        WindowDriver driver;
        driver.press("Ctrl+Shift+E");
        emit driver.find<EvaluationWindow>()->pairChosen(
            {driver.exampleFile(Role::Questioned), driver.exampleFile(Role::Known), {}, Method::Classic});
        driver.waitForJobs();
        QVERIFY(driver.workbench.comparer.run());
        QCOMPARE(driver.workbench.comparer.run()->comparison.options.method, Method::Classic);
    }
};

RIDGEMARK_TEST(IdentificationTest)

} // namespace ridgemark::testing

#include "identification_test.moc"
