#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measures.h"
#include "tests/benchmarks/sized_inputs.h"
#include "tests/ui/support/window_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QTest>
#include <QThread>

namespace ridgemark {
namespace {

/// Until every job is done, every edit written and the window drawn.
void finishWork(testing::WindowDriver& driver) {
    do {
        QApplication::processEvents();
        QThread::usleep(100);
    } while (driver.workbench.jobs.busy());
    driver.workbench.keeper.waitForWriting();
    QApplication::processEvents();
}

} // namespace

void benchmarkWindow(const QStringList& /*arguments*/) {
    for (const int size : {1, 10}) {
        const SizedInputs inputs(size);
        forgetPeakMemory();
        QElapsedTimer timer;
        timer.start();
        testing::WindowDriver driver;
        reportFigure(inputs.label("Show the window"), millisecondsOf(timer), "ms");
        const auto once = [&](const char* feature, const std::function<void()>& step) {
            timer.start();
            step();
            finishWork(driver);
            reportFigure(inputs.label(feature), millisecondsOf(timer), "ms");
        };
        const auto often = [&](const char* feature, const std::function<void(int)>& step) {
            int count = 0;
            reportFigure(inputs.label(feature), medianMilliseconds([&] {
                             step(count++);
                             finishWork(driver);
                         }),
                         "ms");
        };
        const auto answer = [&](const char* feature, const char* keys, const QString& path) {
            driver.press(keys);
            once(feature, [&] { driver.enter(path); });
        };

        once("Open and analyse two prints", [&] {
            driver.drop(Role::Questioned, inputs.questioned());
            driver.drop(Role::Known, inputs.known());
        });
        auto* layers = driver.pane().findChild<QComboBox*>("baseLayer");
        often("Switch the base layer", [&](int count) { layers->setCurrentIndex((count + 1) % layers->count()); });
        often("Compare", [&](int) { driver.press("Ctrl+Return"); });
        Playback& playback = driver.workbench.playback;
        often("Scrub the trace", [&](int count) { playback.seek(playback.lastStep() * count / 21); });
        driver.click(driver.loneMinutia(MinutiaType::Ending).position);
        often("An edit and the comparison after it", [&](int) {
            driver.press("T");
            driver.press("Ctrl+Return");
        });
        answer("Save a case, with its dialog", "Ctrl+S", inputs.path("case.ridgecase"));
        answer("Write the report, with its dialog", "Ctrl+P", inputs.path("report.pdf"));
        driver.press("Ctrl+Shift+W");
        finishWork(driver);
        once("Open the case", [&] { driver.drop(Role::Questioned, inputs.path("case.ridgecase")); });
        reportPeakMemory(inputs.label("Window"));
    }
}

} // namespace ridgemark
