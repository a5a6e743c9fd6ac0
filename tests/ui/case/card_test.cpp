#include "engine/formats/open_print.h"
#include "tests/support/real_data.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/case_steps.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QInputDialog>
#include <QProcess>
#include <QTest>

#include <opencv2/core.hpp>

namespace ridgemark::testing {

/// A card of two fingers, of which the second made the mark.
class CardTest : public QObject {
    Q_OBJECT

    static constexpr int strangersFinger = 0;
    static constexpr int sourceFinger = 1;

    static void takeFinger(WindowDriver& driver, int finger) {
        driver.canvas(Role::Known).setFocus();
        driver.press("Ctrl+9");
        driver.press("I");
        const cv::Size card = driver.print(Role::Known).image->pixels.size();
        const double left = finger * card.width / 2.0;
        driver.dragAlong({{left + 25, 25}, {left + 99, 99}, {left + card.width / 2.0 - 25, card.height - 25.0}},
                         Role::Known);
        settleCase(driver);
    }

    static void conclude(WindowDriver& driver, const QString& opinion) {
        driver.press("Ctrl+J");
        choose(driver, {opinion, "Record"});
        settleCase(driver);
    }

    static void finishAnalysis(WindowDriver& driver) {
        driver.press("Ctrl+Alt+F");
        const QWidget* form = QApplication::activeModalWidget();
        QVERIFY(form->x() > driver.canvas().mapToGlobal(driver.canvas().rect().topRight()).x() - 20);
        choose(driver, {"Of value for identification", "Finish"});
        settleCase(driver);
    }

    /// As far as an identification to the second finger.
    static void examine(WindowDriver& driver) {
        const cv::Mat source = makeExample(Example::SameFinger).known.image->pixels;
        cv::Mat card;
        cv::flip(source, card, 0);
        cv::hconcat(card.clone(), source, card);
        const auto file = makePrint(card, "card.png", workingPpi).image->file;
        driver.press("Ctrl+D");
        giveName(driver, "First", "Begin");
        driver.drop(Role::Questioned, driver.exampleFile(Role::Questioned));
        driver.drop(Role::Known,
                    driver.writeFile("card.png", QByteArray(reinterpret_cast<const char*>(file->bytes.data()),
                                                            std::ssize(file->bytes))));
        settleCase(driver);
        finishAnalysis(driver);
        takeFinger(driver, sourceFinger);
        conclude(driver, "Identification");
    }

    /// Returns what the Case panel says once the package is back.
    static QString verify(WindowDriver& driver, const std::function<void(WindowDriver&)>& work) {
        const QString package = driver.folder.filePath("blind.ridgecase");
        answerWithPath(driver, "Ctrl+B", package);
        {
            WindowDriver verifier;
            openCase(verifier, package);
            giveName(verifier, "Second", "Record");
            finishAnalysis(verifier);
            work(verifier);
        }
        driver.activate();
        answerWithPath(driver, "Ctrl+Shift+B", package);
        driver.find<QDialog>("verifications")->close();
        driver.activate();
        return driver.labelText("verification");
    }

    static QString reportText(WindowDriver& driver) {
        answerWithPath(driver, "Ctrl+P", driver.folder.filePath("report.pdf"));
        QProcess pdf;
        pdf.start("pdftotext", {"-raw", "-enc", "ASCII7", driver.folder.filePath("report.pdf"), "-"});
        pdf.waitForFinished();
        return QString::fromLatin1(pdf.readAllStandardOutput()).simplified();
    }

private slots:
    void theVerifiersFingersAreMatchedByTheirPlaceAndNotTheirOrder() {
        WindowDriver driver;
        examine(driver);
        QCOMPARE(verify(driver,
                        [](WindowDriver& verifier) {
                            takeFinger(verifier, strangersFinger);
                            conclude(verifier, "Exclusion");
                            takeFinger(verifier, sourceFinger);
                            conclude(verifier, "Identification");
                        }),
                 "Second: The conclusions agree.");
        const QString report = reportText(driver);
        QVERIFY(report.contains("Q1 with another part") && report.contains("Not compared") &&
                report.contains("Exclusion"));
    }

    void anIdentificationToAnotherFingerIsNoAgreement() {
        WindowDriver driver;
        examine(driver);
        const QString outcome = verify(driver, [](WindowDriver& verifier) {
            takeFinger(verifier, strangersFinger);
            conclude(verifier, "Identification");
        });
        QVERIFY2(outcome.contains("no conclusion on these prints") && outcome.endsWith("Identification."),
                 qPrintable(outcome));
    }

    void aVerifierWhoSetsNoRegionShowsTheFingerByTheirPairs() {
        WindowDriver driver;
        examine(driver);
        takeFinger(driver, strangersFinger);
        conclude(driver, "Exclusion");
        driver.press("PgUp");
        settleCase(driver);
        QCOMPARE(verify(driver,
                        [](WindowDriver& verifier) {
                            QCOMPARE(verifier.workbench.document.printsIn(Role::Known).size(), 1U);
                            verifier.compare();
                            verifier.press("Ctrl+Shift+A");
                            conclude(verifier, "Identification");
                        }),
                 "Second: The conclusions agree.");
        driver.press("PgDown");
        QCOMPARE(driver.labelText("verification"), "Second: The verifier gave no conclusion on these prints.");
    }

    void aConclusionStaysWithItsFingerAndLaterWorkIsShown() {
        WindowDriver driver;
        examine(driver);
        QVERIFY(!driver.window->action(Act::ExampleSameFinger)->isEnabled());
        const Polygon region = driver.print(Role::Known).region;
        driver.press("Ctrl+Z");
        takeFinger(driver, strangersFinger);
        QCOMPARE(driver.labelText("evaluation"), "Q1 with K3: None recorded");
        QVERIFY(driver.pane(Role::Known).findChild<QComboBox*>("names")->currentText().startsWith("K3 · "));
        driver.press("PgUp");
        QVERIFY(driver.print(Role::Known).region == region);
        QCOMPARE(driver.labelText("evaluation"), "Q1 with K2: Identification");

        driver.compare();
        driver.press("Ctrl+Shift+A");
        const QString entry = QString::number(driver.workbench.document.held().history.back().number);
        QVERIFY(driver.labelText("evaluation").endsWith("edited since"));
        QVERIFY(reportText(driver).contains("after the conclusion, in these entries: " + entry));
    }

    void everyFingerOfATransactionOpensAtOnce() {
        REQUIRE_REAL_DATA();
        const WindowDriver driver;
        driver.drop(Role::Known, realData("samples/ansi-nist/type-4-14-slaps.an2"));
        driver.waitForJobs();
        auto* images = driver.find<QInputDialog>()->findChild<QComboBox*>();
        const std::size_t count = images->count() - 1;
        QTest::keyClick(images, Qt::Key_End);
        QTest::keyClick(driver.find<QInputDialog>(), Qt::Key_Return);
        driver.waitForJobs();
        QVERIFY(count > 1);
        QCOMPARE(driver.workbench.document.printsIn(Role::Known).size(), count);
    }
};

RIDGEMARK_TEST(CardTest)

} // namespace ridgemark::testing

#include "card_test.moc"
