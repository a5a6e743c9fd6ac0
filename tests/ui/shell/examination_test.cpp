#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"
#include "ui/dialogs/transform_dialog.h"
#include "ui/panels/timeline.h"
#include "ui/pictures/inks.h"
#include "ui/plots/convergence_plot.h"
#include "ui/widgets/notice.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTest>

#include <algorithm>

namespace ridgemark {

using testing::pixelsOfColour;
using testing::WindowDriver;

class ExaminationTest : public QObject {
    Q_OBJECT

private slots:
    void openCorrectCompareAndStepTheClassicSom() {
        WindowDriver driver;
        const Playback& playback = driver.workbench.playback;
        const Comparer& comparer = driver.workbench.comparer;

        // Open one print by the dialog and one by a drop.
        driver.press(Qt::Key_O, Qt::ControlModifier);
        auto* name = driver.window->findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(driver.exampleFile(Role::Questioned));
        QTest::keyClick(name, Qt::Key_Return);
        driver.activate();
        driver.drop(Role::Known, driver.exampleFile(Role::Known));
        driver.waitForJobs();
        QVERIFY(pixelsOfColour(driver.canvas(), ink::minutia) > 100);
        QCOMPARE(pixelsOfColour(driver.canvas(Role::Known), ink::estimate), 0);

        // Correct: one neuron fewer, and one of the examiner's own.
        const Minutia deleted = driver.loneMinutia(MinutiaType::Bifurcation);
        const Point added = driver.vacantPlace();
        driver.click(deleted.position);
        driver.press(Qt::Key_Delete);
        driver.press(Qt::Key_E);
        driver.drag(added, added + Point(0, -30));

        // Compare.
        QTest::keyClick(driver.find<QComboBox>("method"), Qt::Key_Down);
        driver.compare();
        QVERIFY(playback.trace() != nullptr);
        const Trace& trace = *playback.trace();
        const auto hasNeuronAt = [&](Point place) {
            return std::ranges::any_of(trace.neurons,
                                       [&](const TraceNeuron& each) { return distance(each.questioned, place) < 2; });
        };
        QVERIFY(hasNeuronAt(added));
        QVERIFY(!hasNeuronAt(deleted.position));
        QCOMPARE(driver.labelText("headline"), QLocale().toString(comparer.run()->comparison.match.score, 'f', 3));
        QVERIFY(pixelsOfColour(driver.canvas(Role::Known), ink::estimate) > 100);
        const QImage atResult = driver.canvas(Role::Known).grab().toImage();

        // Step.
        driver.press(Qt::Key_Home);
        QVERIFY(driver.canvas(Role::Known).grab().toImage() != atResult);
        driver.press(Qt::Key_Period);
        driver.press(Qt::Key_Period);
        driver.press(Qt::Key_Comma);
        QCOMPARE(playback.step(), 1);
        QVERIFY(driver.labelText("iteration").startsWith("Iteration 1 of"));
        QVERIFY(pixelsOfColour(driver.canvas(), ink::winner) > 20);
        driver.press(Qt::Key_Period, Qt::ShiftModifier);
        const auto nextApplied = std::find_if(trace.steps.begin() + 2, trace.steps.end(),
                                              [](const TraceStep& step) { return step.applied; });
        QCOMPARE(playback.step(), nextApplied - trace.steps.begin());
        driver.press(Qt::Key_End);
        QCOMPARE(driver.canvas(Role::Known).grab().toImage(), atResult);

        // Play, pause and scrub.
        driver.press(Qt::Key_P);
        QTRY_VERIFY(playback.playing() && playback.step() > 0);
        driver.press(Qt::Key_P);
        QVERIFY(!playback.playing());
        auto* plot = driver.window->findChild<ConvergencePlot*>();
        QTest::mouseClick(driver.window->windowHandle(), Qt::LeftButton, {},
                          plot->mapTo(driver.window.get(), plot->rect().center()));
        QVERIFY(std::abs(playback.step() - playback.lastStep() / 2) < playback.lastStep() / 50);
        QCOMPARE(driver.find<Timeline>()->findChild<QSlider*>()->value(), playback.step());

        // An edit makes the result stale, and undoing it makes it current again.
        const Notice* stale = driver.window->findChild<Notice*>("stale");
        QVERIFY(!stale->isVisible());
        driver.press(Qt::Key_T);
        QVERIFY(stale->isVisible());
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!stale->isVisible());
    }

    void optionsReachTheRunAndCanBeReset() {
        WindowDriver driver;
        driver.openPair();
        driver.press("Ctrl+Shift+M");
        auto* iterations = driver.window->findChild<QDoubleSpinBox*>("iterations");
        iterations->setFocus();
        iterations->selectAll();
        QTest::keyClicks(iterations, "250");
        driver.compare();
        QCOMPARE(driver.workbench.playback.lastStep(), 250);
        QTest::mouseClick(driver.window->findChild<QPushButton*>("resetOptions"), Qt::LeftButton);
        QCOMPARE(iterations->value(), ClassicOptions{}.iterations);
        QVERIFY(driver.workbench.comparer.stale());
    }

    void aKnownTransformShowsTheTruthAndTheError() {
        WindowDriver driver;
        driver.drop(Role::Questioned, driver.exampleFile(Role::Questioned));
        driver.waitForJobs();
        driver.press(Qt::Key_T, Qt::ControlModifier);
        auto* dialog = driver.window->findChild<TransformDialog*>();
        QTest::keyClick(dialog->findChild<QComboBox*>(), Qt::Key_Down);
        QVERIFY(dialog->transform() == KnownTransform::affine2());
        QTest::keyClick(dialog, Qt::Key_Return);
        driver.activate();
        driver.waitForJobs();
        driver.press("Ctrl+Shift+M");
        driver.compare();

        const Run& run = *driver.workbench.comparer.run();
        QVERIFY(run.rmse.front().value() > 10);
        QVERIFY(run.rmse.at(run.comparison.match.trace->resultStep).value() < 2);
        QVERIFY(driver.labelText("figures").contains("RMSE"));
        QVERIFY(!driver.workbench.scene(Role::Known).shows(Layer::Minutiae));
        QVERIFY(pixelsOfColour(driver.canvas(Role::Known), ink::minutia) > 20);
    }

    void aResultNeverLandsOnAnotherPrint() {
        WindowDriver driver;
        driver.openPair();
        driver.drop(Role::Known, driver.exampleFile(Role::Questioned));
        driver.waitForJobs();
        driver.window->action(Act::Compare)->trigger(); // A key press would let the result in first.
        QVERIFY(driver.workbench.comparer.comparing());
        driver.workbench.document.undoStack().undo();
        driver.waitForJobs();
        QVERIFY(!driver.workbench.comparer.run());
    }

    void aCancelledAnalysisKeepsTheMarksAndIsRunBeforeComparing() {
        WindowDriver driver;
        driver.openPair();
        const Marks before = driver.marks();
        driver.window->action(Act::AdjustInvert)->trigger(); // Key presses might let the result in first.
        driver.window->action(Act::Cancel)->trigger();
        QVERIFY(driver.marks() == before);
        QVERIFY(driver.pane().findChild<Notice*>("problem")->text().contains("cancelled"));
        driver.compare();
        QVERIFY(driver.workbench.document.analysed(*driver.workbench.document.shown(Role::Questioned)));
        QVERIFY(driver.workbench.comparer.run() && !driver.workbench.comparer.stale());
    }

    void aLateAnalysisLandsOnItsOwnPrint() {
        WindowDriver driver;
        driver.openPair();
        const Marks first = driver.marks(Role::Known);
        const Marks second = driver.marks();
        driver.workbench.intake.openPair(driver.print(), driver.print());
        driver.window->action(Act::PreviousKnown)->trigger();
        driver.waitForJobs();
        QCOMPARE(driver.workbench.document.casework().prints.size(), 3U);
        QVERIFY(driver.marks(Role::Known) == first);
        driver.press("PgDown");
        QVERIFY(driver.marks(Role::Known) == second);
    }

    void closingDuringJobsIsClean() {
        WindowDriver driver;
        driver.openPair();
        for (const Act act : {Act::CopyChart, Act::AnalyseAgain, Act::Compare}) {
            driver.window->action(act)->trigger();
        }
        QVERIFY(driver.workbench.jobs.busy());
        QVERIFY(driver.window->close());
        driver.window.reset();
    }

    void escapeCancelsAComparison() {
        WindowDriver driver;
        driver.openPair();
        driver.press("Ctrl+Shift+M");
        driver.window->findChild<QDoubleSpinBox*>("iterations")->setValue(ClassicOptions::mostIterations);
        driver.window->findChild<QDoubleSpinBox*>("patchRadius")->setValue(ClassicOptions::largestPatchRadius);
        driver.press(Qt::Key_Return, Qt::ControlModifier);
        driver.press(Qt::Key_Escape);
        QVERIFY(!driver.workbench.jobs.busy());
        QCOMPARE(driver.labelText("headline"), "Not compared yet");
    }
};

RIDGEMARK_TEST(ExaminationTest)

} // namespace ridgemark

#include "examination_test.moc"
