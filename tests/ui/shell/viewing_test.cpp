#include "engine/core/angles.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"
#include "ui/panels/widgets.h"
#include "ui/pictures/inks.h"
#include "ui/pictures/qt_geometry.h"

#include <QApplication>
#include <QCheckBox>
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

    void everyLayerDrawsAndHeldKeysLookPastThem() {
        WindowDriver driver;
        driver.openPair();
        driver.compare();
        const auto picture = [&] { return driver.canvas(Role::Questioned).grab().toImage(); };
        const QImage usual = picture();
        for (QCheckBox* layer : driver.window->findChildren<QCheckBox*>()) {
            QTest::mouseClick(layer, Qt::LeftButton, {}, {6, layer->height() / 2});
            QVERIFY2(picture() != usual, qPrintable(layer->text()));
            QTest::mouseClick(layer, Qt::LeftButton, {}, {6, layer->height() / 2});
        }

        auto* base = driver.pane().findChild<QComboBox*>("baseLayer");
        base->setCurrentText("Adjusted");
        while (base->currentIndex() + 1 < base->count()) {
            const QImage before = picture();
            QTest::keyClick(base, Qt::Key_Down);
            QVERIFY2(picture() != before, qPrintable(base->currentText()));
        }
        QWindow* keyboard = driver.window->windowHandle();
        QTest::keyPress(keyboard, Qt::Key_Backslash);
        QCOMPARE(picture(), usual);
        QTest::keyRelease(keyboard, Qt::Key_Backslash);
        QVERIFY(picture() != usual);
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
                QVERIFY(!bar->isVisible());
            }
        }
    }

    void noTwoActionsShareAShortcut() {
        QSet<QKeySequence> taken;
        for (const ActionSpec& spec : actionTable()) {
            const QKeySequence keys{QString(spec.shortcut)};
            QVERIFY2(keys.isEmpty() || (keys.count() == 1 && !taken.contains(keys)), spec.text);
            taken.insert(keys);
        }
    }
};

RIDGEMARK_TEST(ViewingTest)

} // namespace ridgemark

#include "viewing_test.moc"
