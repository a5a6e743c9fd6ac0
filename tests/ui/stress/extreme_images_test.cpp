#include "engine/formats/encode_image.h"
#include "tests/support/stress_plan.h"
#include "tests/support/test_registry.h"
#include "tests/ui/stress/invariants.h"

#include <QApplication>
#include <QComboBox>
#include <QTest>

namespace ridgemark::testing {

class ExtremeImagesTest : public QObject {
    Q_OBJECT

    static void lookAtEveryLayer(WindowDriver& driver) {
        for (QComboBox* stages : driver.window->findChildren<QComboBox*>("baseLayer")) {
            for (int stage = stages->count() - 1; stage >= 0; --stage) {
                stages->setCurrentIndex(stage);
                QTest::qWait(0);
            }
        }
    }

    /// Marks, adjusts, compares and exports it, and keeps it in a case.
    static void workOn(const cv::Mat1b& pixels) {
        WindowDriver driver;
        const std::vector<std::uint8_t> bytes = encodeImage(pixels, LosslessFormat::Png, std::nullopt);
        driver.drop(Role::Questioned, driver.writeFile("odd.png", QByteArrayView(bytes).toByteArray()));
        driver.drop(Role::Known, driver.exampleFile(Role::Known));
        comeToRest(driver);
        QVERIFY(driver.print().image->pixels.size() == pixels.size());
        driver.press("E");
        driver.drag(driver.canvas().view().centre, driver.canvas().view().centre + Point(0.3, 0));
        for (const char* keys : {"Ctrl+1", "Ctrl+0", "Ctrl+L", "Ctrl+K", "Ctrl+I", "Ctrl+M"}) {
            driver.press(keys);
        }
        for (int method = 0; method < 2; ++method) {
            driver.press("Ctrl+Shift+M");
            driver.compare();
            QVERIFY(driver.workbench.comparer.run() && !driver.workbench.comparer.stale());
        }
        lookAtEveryLayer(driver);
        for (const auto& [keys, name] : {std::pair("Ctrl+E", "chart.png"), std::pair("Ctrl+Alt+I", "copy.png"),
                                         std::pair("Ctrl+Alt+E", "marks.json"), std::pair("Ctrl+P", "report.pdf"),
                                         std::pair("Ctrl+S", "odd.ridgecase")}) {
            answerWith(driver, keys, driver.folder.filePath(name));
            QVERIFY2(QFileInfo(driver.folder.filePath(name)).size() > 0, name);
        }
        verifyFresh(driver.workbench);
        verifyRecorded(driver.workbench);
    }

private slots:
    void anImageWithoutAPrintCanBeWorkedOn_data() {
        QTest::addColumn<QString>("name");
        for (const auto& [name, pixels] : oddImages()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void anImageWithoutAPrintCanBeWorkedOn() {
        QFETCH(QString, name);
        workOn(oddImages().at(name));
    }

    void soCanAHugeOne() { workOn(hugeImage()); }
};

RIDGEMARK_TEST(ExtremeImagesTest)

} // namespace ridgemark::testing

#include "extreme_images_test.moc"
