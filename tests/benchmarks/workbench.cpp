#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measures.h"
#include "tests/benchmarks/scene_files.h"
#include "tests/ui/support/window_driver.h"
#include "ui/document/print_editor.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QTest>
#include <QWheelEvent>

#include <algorithm>

namespace ridgemark {
namespace {

using testing::WindowDriver;

/// From an input event until the window has been drawn.
void timeFrames(const QString& name, const std::function<void(int)>& input) {
    std::vector<double> times;
    for (int frame = 0; frame < 100; ++frame) {
        QElapsedTimer timer;
        timer.start();
        input(frame);
        QApplication::processEvents();
        times.push_back(millisecondsOf(timer));
    }
    std::ranges::sort(times);
    reportFigure(name + ": median frame", times.at(50), "ms");
    reportFigure(name + ": 95th percentile", times.at(95), "ms");
}

void timeDrag(const QString& name, const WindowDriver& driver, Point from, Qt::MouseButton button) {
    QWindow* mouse = driver.window->windowHandle();
    const QPoint start = driver.inWindow(from);
    QTest::mousePress(mouse, button, {}, start);
    timeFrames(name, [&](int frame) { QTest::mouseMove(mouse, start + QPoint(5 + frame % 50, frame % 30)); });
    QTest::mouseRelease(mouse, button, {}, start);
}

void timeViewing(const QString& name, const WindowDriver& driver) {
    Canvas& canvas = driver.canvas();
    timeDrag(name + ", pan", driver, canvas.view().centre, Qt::MiddleButton);
    timeFrames(name + ", zoom", [&](int frame) {
        const QPointF at = canvas.rect().center();
        QWheelEvent wheel(at, canvas.mapToGlobal(at), {}, {0, frame < 50 ? 40 : -40}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
    });
}

/// The longest that the event loop is kept from running, from the start of a step until its jobs are done.
void timeStalls(const QString& name, const WindowDriver& driver, const std::function<void()>& step) {
    QElapsedTimer whole;
    QElapsedTimer sinceBeat;
    whole.start();
    sinceBeat.start();
    double longest = 0;
    const auto beat = [&] {
        longest = std::max(longest, millisecondsOf(sinceBeat));
        sinceBeat.start();
    };
    step();
    do {
        beat();
        QApplication::processEvents();
        beat();
        QTest::qSleep(1);
        sinceBeat.start();
    } while (driver.workbench.jobs.busy());
    QApplication::processEvents();
    beat();
    reportFigure(name + ": until done", millisecondsOf(whole), "ms");
    reportFigure(name + ": longest stall", longest, "ms");
}

} // namespace

void benchmarkWorkbench(const QStringList& arguments) {
    WindowDriver driver;
    const QDir folder(arguments.value(0, driver.folder.path()));
    const QString photograph = folder.filePath("photograph.tif");
    const QString card = folder.filePath("card.png");
    if (!QFile::exists(photograph)) {
        writePhotograph(photograph);
    }
    if (!QFile::exists(card)) {
        writeCard(card);
    }
    forgetPeakMemory();
    driver.window->resize(1920, 1080);
    QTest::qWait(50);
    Document& document = driver.workbench.document;

    timeStalls("Opening the photograph", driver, [&] { driver.drop(Role::Questioned, photograph); });
    reportPeakMemory("Photograph");
    timeViewing("Whole photograph", driver);
    timeStalls("Calibrating", driver, [&] {
        PrintEditor(document, *document.shown(Role::Questioned)).setScale({photographPpi, ScaleSource::Measured});
    });
    timeStalls("Inverting all of it", driver, [&] { driver.press("Ctrl+I"); });
    timeStalls("Opening the card", driver, [&] { driver.drop(Role::Known, card); });
    driver.press("I");
    timeStalls("Choosing both regions", driver, [&] {
        driver.dragAlong({mateOnCard.tl(), mateOnCard.br()}, Role::Known);
        driver.dragAlong({markInPhotograph.tl(), markInPhotograph.br()});
    });
    timeStalls("Adding levels", driver, [&] { driver.press("Ctrl+L"); });
    timeStalls("Comparing", driver, [&] { driver.press("Ctrl+Return"); });
    driver.press("K");
    driver.press("E");
    timeDrag("Marking", driver, driver.vacantPlace(), Qt::LeftButton);
    driver.press("L");
    timeViewing("Both panes linked", driver);
    timeFrames("Stepping",
               [&](int frame) { driver.workbench.playback.seek(driver.workbench.playback.lastStep() - 1 - frame); });
    reportPeakMemory("Photograph and card");
}

} // namespace ridgemark
