#include "engine/formats/open_print.h"
#include "engine/workflows/exchange.h"
#include "tests/support/real_data.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"

#include <QApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QTest>

#include <opencv2/core.hpp>

namespace ridgemark {
namespace {

/// Types into the open dialog and presses Return, without waiting for whatever dialog comes next.
void answerDialog(const QStringList& fields = {}) {
    QTRY_VERIFY(QApplication::activeModalWidget() != nullptr);
    QVERIFY(QTest::qWaitForWindowActive(QApplication::activeModalWidget()->windowHandle()));
    for (const QString& text : fields) {
        if (&text != &fields.front()) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        }
        QTest::keyClicks(QApplication::focusWidget(), text);
    }
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
}

void finishDialogs(const testing::WindowDriver& driver) {
    driver.activate();
    driver.waitForJobs();
}

} // namespace

class ExchangeWindowTest : public QObject {
    Q_OBJECT

private slots:
    void exportedMinutiaeComeBackInPlaceOfTheMachines() {
        const testing::WindowDriver driver;
        driver.openPair();
        const Marks found = driver.marks();
        for (const char* name : {"marks.iso", "marks.ansi", "marks.csv", "marks.json", "marks.xyt"}) {
            for (const char* keys : {"Ctrl+Alt+E", "Ctrl+Alt+M"}) {
                driver.press(keys);
                answerDialog({driver.folder.filePath(name)});
                if (QByteArray(name).endsWith("xyt")) {
                    answerDialog();
                }
                finishDialogs(driver);
            }
            QCOMPARE(driver.marks().minutiae.size(), found.minutiae.size());
            for (const Minutia& minutia : found.minutiae) {
                const std::optional<Minutia> imported = driver.minutiaAt(minutia.position);
                QVERIFY2(imported && imported->origin == MarkOrigin::Imported, name);
            }
        }
        for (int import = 0; import < 5; ++import) {
            driver.press("Ctrl+Z");
        }
        QCOMPARE(driver.marks(), found);
    }

    void aSearchFileHoldsTheRequestAndOpensWithItsMinutiae() {
        const testing::WindowDriver driver;
        driver.openPair();
        const std::size_t count = driver.marks().minutiae.size();
        const QString path = driver.folder.filePath("request.lffs");
        driver.press("Ctrl+Alt+E");
        answerDialog({path});
        answerDialog({"DEST00001", "ORIG00001", "LAB 4", "2027-000123", "LAB", "77"});
        finishDialogs(driver);
        const std::vector<std::uint8_t> bytes = openPrint(path).image->file->bytes;
        QVERIFY(QByteArrayView(bytes).contains("2027-000123"));

        driver.drop(Role::Questioned, path);
        driver.waitForJobs();
        QVERIFY(driver.labelText("encoding").contains(QString::number(count)));
        driver.press("Ctrl+Alt+U");
        QCOMPARE(std::ranges::count(driver.marks().minutiae, MarkOrigin::Imported, &Minutia::origin), count);
    }

    void theImageIsExportedPixelForPixel() {
        const testing::WindowDriver driver;
        driver.openPair();
        driver.press("Ctrl+Alt+I");
        driver.enter(driver.folder.filePath("copy.tif"));
        const Print copy = openPrint(driver.folder.filePath("copy.tif"));
        QCOMPARE(cv::norm(copy.image->pixels, driver.print().image->pixels), 0);
        QCOMPARE(copy.image->recordedPpi, 500);
    }

    void aBadFileIsRefusedByNameAndChangesNothing() {
        const testing::WindowDriver driver;
        driver.openPair();
        const Marks before = driver.marks();
        driver.press("Ctrl+Alt+M");
        answerDialog({driver.writeFile("short.iso", QByteArray("FMR\0 20\0\0\0", 10))});
        QTRY_VERIFY(driver.find<QMessageBox>() != nullptr);
        QVERIFY(driver.find<QMessageBox>()->text().contains("short.iso"));
        QCOMPARE(driver.marks(), before);
    }

    void aTenPrintFileOffersItsFingersByNameAndSaysThatTheyAreLossy() {
        REQUIRE_REAL_DATA();
        const testing::WindowDriver driver;
        driver.drop(Role::Questioned, testing::realData("samples/ansi-nist/type-4-tpcard.an2"));
        QTRY_VERIFY(driver.find<QInputDialog>() != nullptr);
        QVERIFY(driver.find<QInputDialog>()->comboBoxItems().front().contains("Right thumb"));
        answerDialog();
        finishDialogs(driver);
        QVERIFY(driver.labelText("encoding").contains("WSQ, lossy"));
    }
};

RIDGEMARK_TEST(ExchangeWindowTest)

} // namespace ridgemark

#include "exchange_window_test.moc"
