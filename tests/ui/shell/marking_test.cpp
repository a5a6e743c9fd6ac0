#include "engine/core/angles.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"
#include "ui/overlays/markers.h"

#include <QComboBox>
#include <QInputDialog>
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
        driver.drag(handle, place + directionOf(minutia.angle + 1) * 60);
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
        driver.drag(place, place + Point(-50, 0));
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
