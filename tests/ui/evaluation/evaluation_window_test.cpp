#include "engine/formats/encode_image.h"
#include "engine/io/files.h"
#include "engine/synthesis/impression.h"
#include "tests/support/test_registry.h"
#include "ui/evaluation/evaluation_window.h"
#include "ui/plots/curve_plot.h"
#include "ui/widgets/notice.h"

#include <QComboBox>
#include <QTest>
#include <QtWidgets>

namespace ridgemark {

class EvaluationWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static void start(EvaluationWindow& window, const QString& folder) {
        window.show();
        QTest::keyClicks(window.findChild<QLineEdit*>("folder"), folder + '\r');
    }

    static void evaluate(EvaluationWindow& window, const QString& folder) {
        start(window, folder);
        QVERIFY(QTest::qWaitFor([&] { return !window.jobs().busy(); }, 60'000));
        QTest::qWait(20); // For the layout.
    }

private slots:
    void initTestCase() {
        for (int print = 0; print < 9; ++print) {
            writeFile(folder_.filePath(QString("%1_%2.png").arg(print / 3).arg(print % 3)),
                      encodeImage(synthesize(print / 3 + 1, print % 3 + 1).image, LosslessFormat::Png, workingPpi));
        }
    }

    void draggingTheThresholdMovesPairsAcrossTheMatrix() {
        EvaluationWindow window;
        evaluate(window, folder_.path());
        const auto acceptedMates = [&] { return window.findChild<QTableWidget*>("confusion")->item(0, 1)->text(); };
        QCOMPARE(acceptedMates(), "9");
        QWidget* plot = window.findChild<CurvePlot*>("rates")->viewport();
        QTest::mousePress(plot, Qt::LeftButton, {}, plot->rect().center());
        QTest::mouseMove(plot, {plot->width() - 1, 50});
        QTest::mouseRelease(plot, Qt::LeftButton);
        QCOMPARE(acceptedMates(), "0");
        QCOMPARE(window.findChild<QLabel*>("ratesAtThreshold")->text(), "FAR 0.00%, FRR 100.00%");
    }

    void aWorstPairIsOneClickAway() {
        EvaluationWindow window;
        evaluate(window, folder_.path());
        EvaluatedPair chosen;
        connect(&window, &EvaluationWindow::pairChosen, [&](const EvaluatedPair& pair) { chosen = pair; });
        auto* lowest = window.findChild<QTableWidget*>("worst");
        QVERIFY(lowest->item(0, 2)->text().toDouble() < lowest->item(8, 2)->text().toDouble());
        QTest::mouseClick(lowest->viewport(), Qt::LeftButton, {}, lowest->visualItemRect(lowest->item(0, 0)).center());
        QCOMPARE(chosen.questioned, folder_.filePath(lowest->item(0, 0)->text()));
        QCOMPARE(chosen.known, folder_.filePath(lowest->item(0, 1)->text()));
    }

    void theNetworkGivesBothTablesForBothReadings() {
        EvaluationWindow window;
        QTest::keyClicks(window.findChild<QComboBox*>("method"), "L");
        evaluate(window, folder_.path());
        const QList<QTableWidget*> tables = window.findChildren<QTableWidget*>();
        QCOMPARE(tables.size(), 4);
        QCOMPARE(tables.front()->item(1, 4)->text(), "100.00%");
    }

    void aMissingFolderIsNamedAndARunCanBeCancelled() {
        EvaluationWindow failing;
        evaluate(failing, folder_.filePath("absent"));
        QVERIFY(failing.findChild<Notice*>()->text().contains("absent"));
        EvaluationWindow window;
        start(window, folder_.path());
        QVERIFY(window.jobs().busy());
        QTest::mouseClick(window.findChildren<QToolButton*>().back(), Qt::LeftButton);
        QVERIFY(!window.jobs().busy() && window.findChild<CurvePlot*>() == nullptr);
    }
};

RIDGEMARK_TEST(EvaluationWindowTest)

} // namespace ridgemark

#include "evaluation_window_test.moc"
