#include "engine/core/angles.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"
#include "ui/overlays/markers.h"
#include "ui/pictures/inks.h"

#include <QComboBox>
#include <QInputDialog>
#include <QTableView>
#include <QTest>

#include <ranges>

namespace ridgemark {

using testing::WindowDriver;

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void eachGestureIsOneUndoStep() {
        WindowDriver driver;
        driver.openPair();
        std::vector<Marks> history{driver.marks()};
        const Minutia minutia = driver.loneMinutia(MinutiaType::Ending);
        const Point place = driver.vacantPlace();

        driver.drag(minutia.position, place);
        QCOMPARE(driver.minutiaAt(place).value().id, minutia.id);
        history.push_back(driver.marks());

        const Point handle = place + directionOf(minutia.angle) * (aimHandleDistance / driver.canvas().view().zoom);
        driver.drag(handle, place + directionOf(minutia.angle + 1) * 60, Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(std::abs(turnBetween(minutia.angle + 1, driver.minutiaAt(place).value().angle)) < 0.05);
        history.push_back(driver.marks());

        driver.press(Qt::Key_T);
        QCOMPARE(driver.minutiaAt(place).value().type, MinutiaType::Bifurcation);
        history.push_back(driver.marks());

        driver.press(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(driver.minutiaAt(place - Point(0, 10)));
        history.push_back(driver.marks());

        driver.press(Qt::Key_Delete);
        QCOMPARE(driver.marks().minutiae.size(), history.front().minutiae.size() - 1);
        history.push_back(driver.marks());

        driver.press(Qt::Key_B);
        driver.drag(place, place + Point(-50, 0), Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(std::abs(turnBetween(pi, driver.minutiaAt(place).value().angle)) < 0.05);
        history.push_back(driver.marks());

        driver.press(Qt::Key_C);
        driver.drag(place, place + Point(20, 20));
        QVERIFY(distance(driver.marks().cores.front().position, place + Point(20, 20)) < 2);
        const Marks corrected = driver.marks();

        for (const Marks& earlier : std::views::reverse(history)) {
            driver.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(driver.marks() == earlier);
        }
        for (std::size_t step = 0; step < history.size(); ++step) {
            driver.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        }
        QVERIFY(driver.marks() == corrected);
    }

    void aDragAimsAlongTheFlowAndGradesFollow() {
        WindowDriver driver;
        driver.openPair();
        const Point place = driver.vacantPlace();
        const double flow = cellAt(driver.workbench.scene(Role::Questioned).analysis->ridges.orientation, place);
        driver.press("U");
        driver.drag(place, place + directionOf(flow + pi + 0.7) * 40);
        const Minutia added = driver.minutiaAt(place).value();
        QVERIFY(std::abs(turnBetween(flow + pi, added.angle)) < 0.15);
        QCOMPARE(added.type, MinutiaType::Unknown);
        QCOMPARE(added.origin, MarkOrigin::Examiner);

        for (const auto& [key, grade] : {std::pair("Y", Confidence::Yellow),
                                         {"R", Confidence::Red},
                                         {"O", Confidence::Orange},
                                         {"Shift+G", Confidence::Unstated},
                                         {"G", Confidence::Green}}) {
            driver.press(key);
            QCOMPARE(driver.minutiaAt(place).value().confidence, grade);
        }
        QVERIFY(testing::pixelsOfColour(driver.canvas(), ink::confidence.at(1)) > 10);
        QCOMPARE(testing::pixelsOfColour(driver.canvas(), ink::minutia), 0);
    }

    void deltasAndCoresAreAddedMovedAndDeleted() {
        WindowDriver driver;
        driver.openPair();
        const Marks before = driver.marks();
        const Point place = driver.vacantPlace();
        driver.press("D");
        driver.drag(place, place + Point(0, 25));
        QCOMPARE(driver.marks().deltas.size(), before.deltas.size() + 1);
        QVERIFY(distance(driver.marks().deltas.front().position, place + Point(0, 25)) < 2);
        driver.press("Del");
        QVERIFY(driver.marks() == before);
        driver.press("C");
        driver.click(place, Role::Questioned, Qt::ShiftModifier);
        QCOMPARE(driver.marks().cores.size(), before.cores.size() + 1);
    }

    void boxLassoAndTableSelectAlike() {
        WindowDriver driver;
        driver.openPair();
        driver.press("Alt+5");
        const Selection& selection = driver.workbench.document.selection();
        const auto* table = driver.find<QTableView>("minutiaeTable");
        const Point middle = driver.vacantPlace();
        const auto selectsExactly = [&](const auto& depth) {
            return selection.minutiae.size() > 1 &&
                   std::ranges::all_of(driver.marks().minutiae, [&](const Minutia& each) {
                       const double inside = depth(each.position - middle);
                       return std::abs(inside) < 2 || selection.minutiae.contains(each.id) == (inside > 0);
                   });
        };
        driver.drag(middle, middle + Point(-120, -160));
        QVERIFY(selectsExactly([](Point at) { return std::min({-at.x, -at.y, at.x + 120, at.y + 160}); }));
        QCOMPARE(table->selectionModel()->selectedRows().size(), std::ssize(selection.minutiae));
        driver.press("S");
        driver.dragAlong({middle, middle + Point(-120, 0), middle + Point(-120, -160), middle + Point(0, -160),
                          middle + Point(0, -10)});
        QVERIFY(selectsExactly([](Point at) { return std::min({-at.x, -at.y, at.x + 120, at.y + 160}); }));

        driver.clickRow("minutiaeTable", 2);
        QCOMPARE(selection.minutiae, std::set{driver.marks().minutiae.at(2).id});
        QCOMPARE(table->model()->index(2, 2).data().toString(), "Machine");
        driver.press("]");
        QCOMPARE(table->model()->index(2, 2).data().toString(), "You");
    }

    void aRestoredMinutiaOutlivesClearingTheMachinesMarks() {
        WindowDriver driver;
        driver.press("Ctrl+Alt+3");
        driver.waitForJobs();
        driver.toggleLayer("Rejected minutiae");
        const std::size_t before = driver.marks().minutiae.size();
        const std::vector<Minutia> rejected = driver.workbench.scene(Role::Questioned).rejected;
        QVERIFY(!rejected.empty());
        QTest::mouseDClick(driver.window->windowHandle(), Qt::LeftButton, {},
                           driver.inWindow(rejected.front().position));
        QCOMPARE(driver.workbench.scene(Role::Questioned).rejected.size(), rejected.size() - 1);

        driver.press("Ctrl+Del");
        QCOMPARE(driver.marks().minutiae.size(), 1U);
        QVERIFY(driver.minutiaAt(rejected.front().position) && driver.marks().cores.empty());
        driver.press("Ctrl+Del");
        QCOMPARE(driver.marks().minutiae.size(), before + 1);
    }

    void aClickSelectsWithoutEditing() {
        WindowDriver driver;
        driver.openPair();
        const Marks before = driver.marks();
        const Minutia minutia = driver.loneMinutia(MinutiaType::Ending);
        driver.drag(minutia.position, minutia.position + Point(1, 0));
        QVERIFY(driver.workbench.document.selection().minutiae.contains(minutia.id));
        QVERIFY(driver.marks() == before);
    }

    void correctionsOutliveAnAnalysisAtAnotherScaleAndAnotherPrint() {
        WindowDriver driver;
        driver.openPair();
        const Minutia deleted = driver.loneMinutia(MinutiaType::Ending);
        const Point added = driver.vacantPlace();
        driver.click(deleted.position);
        driver.press(Qt::Key_Delete);
        driver.press(Qt::Key_B);
        driver.click(added);
        const Marks before = driver.marks();

        driver.press(Qt::Key_R, Qt::ControlModifier);
        auto* dialog = driver.window->findChild<QInputDialog*>();
        dialog->setDoubleValue(530);
        QTest::keyClick(dialog, Qt::Key_Return);
        driver.activate();
        driver.waitForJobs();
        QVERIFY(driver.marks() != before);
        QVERIFY(driver.minutiaAt(added));
        for (const Minutia& minutia : driver.marks().minutiae) {
            QVERIFY(distance(minutia.position, deleted.position) > 8);
        }

        const Marks after = driver.marks();
        driver.drop(Role::Questioned, driver.exampleFile(Role::Known));
        driver.waitForJobs();
        QVERIFY(driver.marks() != after);
        QTest::keyClick(driver.pane().findChild<QComboBox*>("names"), Qt::Key_Up);
        QVERIFY(driver.marks() == after);
    }
};

RIDGEMARK_TEST(MarkingTest)

} // namespace ridgemark

#include "marking_test.moc"
