#include "engine/formats/encode_image.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"
#include "ui/dialogs/calibration_dialog.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/inks.h"
#include "ui/plots/levels_plot.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QPushButton>
#include <QTest>
#include <QToolButton>

#include <opencv2/core.hpp>

namespace ridgemark {

using testing::WindowDriver;

class PreparingTest : public QObject {
    Q_OBJECT

private slots:
    void aRulerSetsTheScaleAndBothPanesShareIt() {
        const WindowDriver driver;
        driver.openPair();
        driver.press("Shift+M");
        driver.drag({20, 100}, {236, 100});
        driver.enter("10");
        QCOMPARE(driver.print().scale.value().source, ScaleSource::Measured);
        QVERIFY(std::abs(driver.print().scale->ppi - 216 * 2.54) < 3);

        driver.press("Shift+M");
        driver.click({20, 100});
        driver.click({20, 330});
        QTest::keyClick(driver.find<CalibrationDialog>()->findChild<QComboBox*>(), Qt::Key_Down);
        driver.enter("0.5");
        const double ppi = driver.print().scale->ppi;
        QVERIFY(std::abs(ppi - 460) < 3);

        driver.press("Shift+L");
        driver.press("Ctrl++");
        QCOMPARE(driver.canvas().view().zoom * ppi, driver.canvas(Role::Known).view().zoom * workingPpi);
    }

    void measuringSnapsToMarksAndCountsRidges() {
        const WindowDriver driver;
        driver.openPair();
        const Point from = driver.loneMinutia(MinutiaType::Ending).position;
        const Point to = driver.loneMinutia(MinutiaType::Bifurcation).position;
        driver.press("M");
        driver.drag(from + Point(2, 1), to - Point(1, 2));
        const MeasuredLine line = driver.workbench.scene(Role::Questioned).line.value();
        QVERIFY(line.from == from && line.to == to);
        QVERIFY(measurementText(line).startsWith(QLocale().toString(Scale{}.millimetres(distance(from, to)), 'f', 2) +
                                                 " mm"));

        const Point middle = driver.vacantPlace();
        const RidgeMaps& ridges = driver.workbench.scene(Role::Questioned).analysis->ridges;
        const Point across = directionOf(cellAt(ridges.orientation, middle) + pi / 2) * cellAt(ridges.period, middle);
        driver.drag(middle - 2 * across, middle + 2 * across, Qt::LeftButton, Qt::ControlModifier);
        const std::size_t counted = driver.workbench.scene(Role::Questioned).line->ridges->crossings.size();
        QVERIFY(counted == 3 || counted == 4);
        driver.press("Esc");
        QVERIFY(!driver.workbench.scene(Role::Questioned).line);
    }

    void oneImageYieldsSeveralLabelledPrints() {
        const WindowDriver driver;
        driver.openPair();
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the edits below change the window's own.
        const Print whole = driver.print();
        const auto allWithin = [&](cv::Rect2d box) {
            const std::vector<Minutia> minutiae = driver.marks().minutiae;
            return !minutiae.empty() &&
                   std::ranges::all_of(minutiae, [&](const Minutia& each) { return box.contains(each.position); });
        };
        driver.press("I");
        driver.drag({40, 30}, {280, 200});
        driver.waitForJobs();
        QVERIFY(allWithin({39, 29, 243, 173}));
        const Point corner = driver.print().region.at(2);
        driver.drag(corner, corner + Point(0, 15));
        QVERIFY(distance(driver.print().region.at(2), corner + Point(0, 15)) < 2);
        driver.press("F2");
        driver.enter("Tip");

        driver.press("Ctrl+N");
        for (const Point place : {Point(30, 190), Point(290, 190), Point(290, 330), Point(160, 360), Point(30, 330)}) {
            driver.click(place);
        }
        driver.press("Return");
        driver.waitForJobs();
        QCOMPARE(driver.print().region.size(), 5U);
        QVERIFY(allWithin({29, 189, 263, 173}));
        QVERIFY(driver.print().image == whole.image);
        const auto* names = driver.pane().findChild<QComboBox*>("names");
        QCOMPARE(names->itemText(0), "Tip · questioned.png");
        QCOMPARE(names->currentText(), "#2 · questioned.png");

        driver.click({100, 250});
        driver.click({200, 250});
        driver.click({200, 300});
        driver.press("Esc");
        driver.press("Return");
        QCOMPARE(driver.print().region.size(), 5U);
        driver.press("Shift+I");
        QVERIFY(driver.print().region.empty());
    }

    void theEngineAnalysesWhatTheAdjustmentsProduce() {
        const WindowDriver driver;
        driver.openPair();
        // The ridges are faint, and in the red channel only.
        const cv::Mat ridges = driver.print().image->pixels / 4 + 100;
        const cv::Mat flat(ridges.size(), CV_8U, 128);
        cv::Mat colour;
        cv::merge(std::vector{ridges, flat, flat}, colour);
        driver.drop(
            Role::Questioned,
            driver.writeFile("red.png", QByteArrayView(encodeImage(colour, LosslessFormat::Png, 500)).toByteArray()));
        driver.waitForJobs();
        const auto analysis = [&] { return driver.workbench.scene(Role::Questioned).analysis; };

        driver.press("Ctrl+H");
        for (const bool ridgesShow : {true, false}) {
            QTest::keyClick(driver.find<QComboBox>("channel"), Qt::Key_Down);
            driver.waitForJobs();
            QCOMPARE(analysis() != nullptr, ridgesShow);
        }
        QTest::keyClick(driver.find<QComboBox>("channel"), Qt::Key_Up);

        driver.press("Ctrl+L");
        driver.waitForJobs();
        driver.click(driver.find<QPushButton>("automaticLevels"));
        auto* plot = driver.find<LevelsPlot>();
        const Levels automatic = std::get<Levels>(driver.print().adjustments.at(1));
        QVERIFY(automatic.black > 0.37 && automatic.white < 0.66);
        QTest::mousePress(plot, Qt::LeftButton, {}, QPoint(qRound(plot->xOf(automatic.black)), 70));
        for (const double tone : {0.3, 0.2}) {
            QTest::mouseMove(plot, QPoint(qRound(plot->xOf(tone)), 70));
        }
        QTest::mouseRelease(plot, Qt::LeftButton);
        QVERIFY(std::abs(std::get<Levels>(driver.print().adjustments.at(1)).black - 0.2) < 0.01);
        driver.window->action(Act::Undo)->trigger();
        driver.waitForJobs();
        QVERIFY(driver.print().adjustments.at(1) == Adjustment(automatic));
        QVERIFY(cv::norm(analysis()->working.grey, cv::NORM_INF) > 250);
        QCOMPARE(driver.canvas().frame().layer(), BaseLayer::Adjusted);

        driver.press("Ctrl+K");
        driver.click(driver.find<QToolButton>("earlier"));
        QVERIFY(std::holds_alternative<LocalContrast>(driver.print().adjustments.at(1)));
        driver.clickRow("adjustments", 2);
        driver.click(driver.find<QWidget>("print")->findChild<QToolButton*>("close"));
        QCOMPARE(driver.find<QListWidget>("adjustments")->count(), 2);
        QCOMPARE(cv::norm(driver.print().image->pixels, colour), 0);
    }

    void marksStayOnTheirRidgesAndViewsCarryBadges() {
        const WindowDriver driver;
        driver.openPair();
        const Minutia machines = driver.loneMinutia(MinutiaType::Ending);
        const Point own = driver.vacantPlace();
        driver.press("E");
        driver.click(own);
        QCOMPARE(testing::pixelsOfColour(driver.canvas(), ink::badge), 0);

        driver.press("Ctrl+M");
        driver.press("Ctrl+U");
        driver.find<QDoubleSpinBox>("angle")->setFocus();
        driver.enter("40");
        QVERIFY(driver.canvas().view().mirrored);
        QCOMPARE(driver.canvas().view().angle, radians(40));
        QVERIFY(driver.minutiaAt(own));
        QVERIFY(std::ranges::any_of(driver.marks().minutiae, [&](const Minutia& each) {
            return distance(each.position, machines.position) < 5 &&
                   std::abs(turnBetween(each.angle, machines.angle)) < 0.4;
        }));

        driver.press("F6");
        driver.press("F6");
        driver.press("Ctrl+I");
        driver.waitForJobs();
        QCOMPARE(driver.canvas().frame().badges(), QStringList({"Inverted", "Mirrored"}));
        QVERIFY(testing::pixelsOfColour(driver.canvas(), ink::badge) > 500);
        QTest::keyPress(driver.window->windowHandle(), Qt::Key_Backslash);
        QCOMPARE(driver.canvas().frame().badges(), QStringList{"Mirrored"});
    }
};

RIDGEMARK_TEST(PreparingTest)

} // namespace ridgemark

#include "preparing_test.moc"
