#include "engine/workflows/wording/comparison_text.h"
#include "tests/support/real_data.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"
#include "ui/panels/pair_inspector.h"
#include "ui/pictures/inks.h"
#include "ui/plots/score_plot.h"
#include "ui/widgets/notice.h"

#include <QTest>

namespace ridgemark {

using testing::pixelsOfColour;
using testing::WindowDriver;

class ComparingTest : public QObject {
    Q_OBJECT

private slots:
    void theGuidedRunTellsItsStory() {
        const WindowDriver driver;
        driver.openPair();
        driver.compare();
        const Playback& playback = driver.workbench.playback;
        const Comparison& comparison = driver.workbench.comparer.run()->comparison;
        QCOMPARE(comparison.options.method, Method::Guided);
        QVERIFY(
            driver.labelText("details").startsWith(QString("Pairs proposed: %1\n").arg(comparison.match.pairs.size())));
        QVERIFY(driver.labelText("iteration").startsWith("The result"));

        driver.press("Home");
        QCOMPARE(pixelsOfColour(driver.canvas(Role::Known), ink::estimate), 0);
        for (int seed = 1; seed <= playback.seedsTried(); ++seed) {
            driver.press(".");
            QVERIFY(driver.labelText("iteration").startsWith(QString("Trying seed %1 of").arg(seed)));
        }
        driver.press(".");
        QVERIFY(driver.labelText("iteration").contains("neuron 1 of"));
        const int atFirst = pixelsOfColour(driver.canvas(), ink::estimate);
        driver.press("End");
        driver.press(",");
        QVERIFY(pixelsOfColour(driver.canvas(), ink::estimate) > atFirst + 500);
    }

    void theScoreIsDrawnAgainstTheReferencePairs() {
        REQUIRE_REAL_DATA();
        const WindowDriver driver;
        driver.drop(Role::Questioned, testing::realData("prints/marks/009-09_mark.png"));
        driver.drop(Role::Known, testing::realData("prints/minex/009-09_2.png"));
        driver.waitForJobs();
        driver.compare();
        const std::optional<ScorePlacement>& placement = driver.workbench.comparer.run()->comparison.placement;
        QVERIFY(placement && testing::isOnScreen(*driver.find<ScorePlot>()));
        QCOMPARE(driver.labelText("standing"), againstDifferentFingers(*placement));
    }

    void differentFingersShowWhereTheyDiffer() {
        const WindowDriver driver;
        driver.press("Ctrl+Alt+2");
        driver.waitForJobs();
        driver.compare();
        QVERIFY(pixelsOfColour(driver.canvas(), ink::disagreement) > 20);
        QVERIFY(!driver.labelText("details").contains("agree") && driver.labelText("details").endsWith("fingers too."));
        QVERIFY(driver.find<Notice>("pairsCaution")->text().endsWith("fingers too."));
        driver.toggleLayer("Disagreements");
        QCOMPARE(pixelsOfColour(driver.canvas(), ink::disagreement), 0);
    }

    void aRejectedOrSkippedPairDoesNotComeUpAgain() {
        const WindowDriver driver;
        driver.openPair();
        driver.compare();
        const Pairing& pairing = driver.workbench.pairing;
        std::size_t next = 0;
        for (const char* decision : {"A", "X", "A", "V", "A", "Shift+P", "A"}) {
            driver.press("N");
            QCOMPARE(pairing.current()->proposal, next++);
            driver.press(decision);
        }
        QCOMPARE(std::ranges::count_if(pairing.rows(), &PairRow::rejected), 1);
        QCOMPARE(driver.find<Notice>("pairsCaution")->text(), "");
    }

    void theMachinesPairsAreAcceptedRejectedAndPinned() {
        const WindowDriver driver;
        driver.openPair();
        driver.compare();
        const Comparer& comparer = driver.workbench.comparer;
        const std::vector<PairRow>& rows = driver.workbench.pairing.rows();
        const std::vector<PairRow> proposed = rows;
        driver.press("Alt+4");
        driver.clickRow("pairsTable", 3);
        QCOMPARE(driver.canvas().view().centre, proposed.at(3).questioned.position);
        QCOMPARE(driver.canvas(Role::Known).view().centre, proposed.at(3).known.position);
        const PairInspector::Inspection inspection = driver.find<PairInspector>()->inspect().value();
        QCOMPARE(inspection.similarity, proposed.at(3).similarity.value());
        const Affine overall = driver.workbench.alignment()->questioned.toOther->overall();
        QVERIFY(std::abs(turnBetween(inspection.toKnown.mapAngle(0), overall.mapAngle(0))) < radians(12));

        driver.press("A");
        QVERIFY(rows.front().marks() == proposed.at(3).marks() && rows.front().label() == "1");
        driver.press("N");
        driver.press("X");
        driver.press("Ctrl+Shift+A");
        QCOMPARE(std::ranges::count_if(rows, &PairRow::held), std::ssize(proposed) - 1);
        QVERIFY(rows.back().rejected() && rows.back().marks() == proposed.at(4).marks());
        QVERIFY(!comparer.stale());

        driver.clickRow("pairsTable", 0);
        driver.press("Shift+P");
        QVERIFY(comparer.stale());
        driver.compare();
        QVERIFY(comparer.run()->comparison.options.guided.pinned == std::vector{proposed.at(3).marks()});
        QVERIFY(driver.find<Notice>("warnings")->text().contains("Pinned"));

        // Another analysis numbers the machine's marks afresh.
        driver.press("Ctrl+M");
        driver.waitForJobs();
        QCOMPARE(std::ranges::count_if(rows, &PairRow::held), std::ssize(proposed) - 1);
        QVERIFY(rows.front().questioned == proposed.at(3).questioned);
    }

    void pairsAreMadeNumberedAndBrokenByHand() {
        const WindowDriver driver;
        const QString file = driver.exampleFile(Role::Questioned);
        driver.drop(Role::Questioned, file);
        driver.drop(Role::Known, file);
        driver.waitForJobs();
        const std::vector<PairRow>& rows = driver.workbench.pairing.rows();
        const Point marked = driver.loneMinutia(MinutiaType::Ending).position;
        const Point unmarked = driver.vacantPlace();
        driver.press("J");
        driver.click(marked);
        driver.click(marked, Role::Known);
        QVERIFY(driver.find<PairInspector>()->inspect().value().similarity > 0.99);
        driver.click(unmarked, Role::Known);
        driver.click(unmarked);
        QCOMPARE(rows.size(), 2U);
        QCOMPARE(rows.back().questioned.origin, MarkOrigin::Examiner);

        driver.press("Ctrl+Shift+N");
        driver.enter("1");
        QVERIFY(rows.back().questioned.position == marked && rows.back().label() == "2");
        driver.press("Shift+X");
        QCOMPARE(rows.size(), 1U);
        driver.click(marked);
        driver.press("Del");
        QVERIFY(driver.workbench.document.casework().pairs.empty());
        driver.press("Ctrl+Z");
        QCOMPARE(rows.size(), 1U);
        driver.press("Ctrl+W");
        QVERIFY(driver.workbench.document.casework().pairs.empty());
    }

    void theResultAlignsTheViewsAndOverlaysTheWarpedPrint() {
        const WindowDriver driver;
        driver.press("Ctrl+Alt+3");
        driver.waitForJobs();
        driver.compare();
        driver.press("K");
        const PairRow pair = driver.workbench.pairing.rows().at(0);
        const double period = Scale{}.pixels(0.46);
        const Affine acrossPanes = driver.canvas().toPane().then(driver.canvas(Role::Known).toPane().inverse());
        QVERIFY(distance(acrossPanes(pair.questioned.position), pair.known.position) < 1.5 * period);
        driver.hover(pair.questioned.position);
        QVERIFY(distance(driver.workbench.ghost(Role::Known).value(), pair.known.position) < period);
        QVERIFY(pixelsOfColour(driver.canvas(Role::Known), ink::ghost) > 20);

        const QImage plain = driver.picture();
        const QRect left(
            0, 40, driver.canvas().mapFrom(driver.window.get(), driver.inWindow(pair.questioned.position)).x() - 2,
            400);
        driver.press("1");
        QVERIFY(driver.canvas().frame().badges().join(' ').contains("warped"));
        QVERIFY(driver.picture().copy(left) != plain.copy(left));
        driver.press("2");
        QTRY_VERIFY(driver.picture().copy(left) == plain.copy(left));
        QTRY_VERIFY(driver.picture().copy(left) != plain.copy(left));
        driver.press("3");
        QCOMPARE(driver.picture().copy(left), plain.copy(left));
        QVERIFY(driver.picture().copy(left.translated(left.width() + 8, 0)) !=
                plain.copy(left.translated(left.width() + 8, 0)));
        driver.press("3");
        QCOMPARE(driver.picture(), plain);
    }

    void oneActionTriesTheMirroredReading() {
        const WindowDriver driver;
        driver.openPair();
        driver.press("Ctrl+M");
        driver.compare();
        const double plain = driver.workbench.comparer.run()->comparison.match.score;
        driver.press("Ctrl+Shift+Return");
        driver.waitForJobs();
        const Match& match = driver.workbench.comparer.run()->comparison.match;
        QVERIFY(match.mirrored && match.score > plain + 5);
        QVERIFY(!driver.workbench.comparer.stale());
        driver.press("K");
        QVERIFY(!driver.canvas().view().mirrored && !driver.canvas(Role::Known).view().mirrored);
    }
};

RIDGEMARK_TEST(ComparingTest)

} // namespace ridgemark

#include "comparing_test.moc"
