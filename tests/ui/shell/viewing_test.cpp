#include "engine/core/angles.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/inks.h"
#include "ui/pictures/qt_geometry.h"
#include "ui/widgets/notice.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QPointingDevice>
#include <QScrollBar>
#include <QTest>
#include <QWheelEvent>

namespace ridgemark {

using testing::pixelsOfColour;
using testing::WindowDriver;

class ViewingTest : public QObject {
    Q_OBJECT

private slots:
    void zoomPanAndTurnMoveBothViewsOnlyWhenLinked() {
        WindowDriver driver;
        driver.openPair();
        Canvas& left = driver.canvas();
        const Canvas& right = driver.canvas(Role::Known);
        const ViewTransform leftFitted = left.view();
        const ViewTransform rightFitted = right.view();

        const QPointF cursor(120, 200);
        const Point underCursor = left.toPane().inverse()(fromQt(cursor));
        QWheelEvent wheel(cursor, left.mapToGlobal(cursor), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&left, &wheel);
        QVERIFY(left.view().zoom > 1.5 * leftFitted.zoom);
        QVERIFY(distance(left.toPane()(underCursor), fromQt(cursor)) < 1e-6);
        QVERIFY(right.view() == rightFitted);

        driver.press(Qt::Key_0, Qt::ControlModifier);
        driver.press(Qt::Key_L);
        const Point middle = leftFitted.centre;
        driver.drag(middle, middle + Point(40, 0), Qt::MiddleButton);
        QVERIFY(distance(left.view().centre, middle - Point(40, 0)) < 2);
        QVERIFY(distance(right.toPane()(rightFitted.centre), left.toPane()(middle)) < 2);

        const Point pivot = left.view().centre;
        driver.drag(pivot + Point(100, 0), pivot + Point(0, -100), Qt::LeftButton, Qt::AltModifier);
        QVERIFY(std::abs(left.view().angle - radians(90)) < 0.03);
        QCOMPARE(right.view().angle, left.view().angle);
    }

    void aPinchZoomsAboutTheFingers() {
        const WindowDriver driver;
        driver.openPair();
        const Canvas& canvas = driver.canvas();
        const ViewTransform before = canvas.view();
        const Point held = before.centre + Point(60, -40);
        const QPointF at = driver.inWindow(held);
        for (const double growth : {0.5, 0.5, -0.2}) {
            QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, at, at,
                                      driver.window->mapToGlobal(at), growth, {});
            QApplication::sendEvent(driver.window->windowHandle(), &pinch);
        }
        QCOMPARE(canvas.view().zoom, before.zoom * 1.8);
        QVERIFY((driver.inWindow(held) - at).manhattanLength() <= 2);
    }

    void everyLayerDrawsAndHeldKeysLookPastThem() {
        WindowDriver driver;
        driver.openPair();
        driver.compare();
        driver.press("N");
        driver.press("A");
        driver.press("N");
        driver.press("Ctrl+0");
        const auto picture = [&] { return driver.canvas(Role::Questioned).grab().toImage(); };
        const QImage usual = picture();
        for (QCheckBox* layer : driver.window->findChildren<QCheckBox*>()) {
            // The first two draw on the known print, or on prints that differ.
            if (layer->text() == "SOM estimates" || layer->text() == "Disagreements" || !layer->isVisible()) {
                continue;
            }
            driver.click(layer);
            QVERIFY2(picture() != usual, qPrintable(layer->text()));
            driver.click(layer);
        }

        auto* base = driver.pane().findChild<QComboBox*>("baseLayer");
        base->setCurrentText("Adjusted");
        while (base->currentIndex() + 1 < base->count()) {
            const QImage before = picture();
            QTest::keyClick(base, Qt::Key_Down);
            QVERIFY2(picture() != before, qPrintable(base->currentText()));
        }
        QWindow* keyboard = driver.window->windowHandle();
        for (const Qt::Key key : {Qt::Key_Backslash, Qt::Key_W}) {
            QTest::keyPress(keyboard, key);
            QCOMPARE(picture(), usual);
            QTest::keyRelease(keyboard, key);
            QVERIFY(picture() != usual);
        }
        QTest::keyPress(keyboard, Qt::Key_H);
        QCOMPARE(pixelsOfColour(driver.canvas(), ink::minutia), 0);
        QTest::keyRelease(keyboard, Qt::Key_H);
        QVERIFY(pixelsOfColour(driver.canvas(), ink::minutia) > 100);
    }

    void badFilesAreExplainedBesideTheirPane() {
        WindowDriver driver;
        driver.openPair();
        const Marks before = driver.marks();
        driver.drop(Role::Questioned, driver.writeFile("notes.png", "not an image"));
        driver.drop(Role::Known, driver.writeFile("blank.pgm", "P5 300 300 255\n" + QByteArray(300 * 300, '\xff')));
        driver.waitForJobs();
        QVERIFY(driver.pane().findChild<Notice*>("refusal")->text().contains("notes.png"));
        QVERIFY(driver.marks() == before);
        QVERIFY(driver.pane(Role::Known).findChild<Notice*>("problem")->text().startsWith("Cannot assess"));
        driver.compare();
        QCOMPARE(driver.labelText("headline"), "Cannot assess");
    }

    void anExampleFitsASmallScreenInBothThemes() {
        WindowDriver driver;
        driver.window->action(Act::ExampleSameFinger)->trigger();
        driver.waitForJobs();
        driver.compare();
        for (const bool light : {true, false}) {
            driver.window->action(Act::LightTheme)->trigger();
            QTest::qWait(1);
            QCOMPARE(driver.window->grab().toImage().pixelColor(1360, 5).lightness() > 128, light);
            QCOMPARE(driver.window->size(), QSize(1366, 768));
            QVERIFY(driver.canvas().width() > 440 && driver.canvas().height() > 440);
            for (const QScrollBar* bar : driver.window->findChildren<QScrollBar*>()) {
                QVERIFY(!testing::isOnScreen(*bar));
            }
        }
    }

    void eachKnownKeepsItsViewAndResultAndTheQuestionedViewStays() {
        WindowDriver driver;
        driver.openPair();
        driver.compare();
        driver.press("N");
        const ViewTransform questioned = driver.canvas().view();
        const ViewTransform known = driver.canvas(Role::Known).view();
        const auto run = driver.workbench.comparer.run();
        driver.drop(Role::Known, driver.exampleFile(Role::Questioned));
        driver.waitForJobs();
        QVERIFY(!driver.workbench.comparer.run());
        driver.press("PgUp");
        QVERIFY(driver.workbench.comparer.run() == run);
        QVERIFY(driver.canvas().view() == questioned && driver.canvas(Role::Known).view() == known);
        driver.press("PgDown");
        driver.press("F6");
        driver.press("Ctrl+W");
        QCOMPARE(driver.workbench.document.printsIn(Role::Known).size(), 1U);
        QVERIFY(driver.workbench.comparer.run() == run);
    }

    void hoveringABlockExplainsItOnBothPrints() {
        WindowDriver driver;
        driver.openPair();
        driver.toggleLayer("Core-point blocks");
        QTest::keyClick(driver.find<QComboBox>("grid"), Qt::Key_Down);
        const PlacedBlocks blocks = driver.workbench.scene(Role::Questioned).blocks.value();
        QVERIFY(blocks.grid.shape == gridShapes.at(1));
        const QImage before = driver.picture(Role::Known);
        const Block& block = blocks.grid.blocks.at(2 * 7 + 1);
        driver.hover(blocks.fromOriginal.inverse()(block.centre()));
        const QStringList card = blockCardText(driver.workbench.scene(Role::Questioned));
        QCOMPARE(card.at(0), "Row 3, column 2");
        QCOMPARE(card.at(1),
                 QString("Orientation %1°").arg(qRound(degrees(blockOrientation(block.histogram).value()))));
        QCOMPARE(blockCardText(driver.workbench.scene(Role::Known)).at(2), card.at(2));
        QVERIFY(driver.picture(Role::Known) != before);
    }
};

RIDGEMARK_TEST(ViewingTest)

} // namespace ridgemark

#include "viewing_test.moc"
