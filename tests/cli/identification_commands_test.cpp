#include "engine/formats/encode_image.h"
#include "engine/io/files.h"
#include "tests/cli/program.h"
#include "tests/support/test_registry.h"

#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

namespace ridgemark::testing {

class IdentificationCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] Outcome run(const QString& line) const { return runProgram(folder_.path(), line.split(' ')); }

private slots:
    void initTestCase() {
        QCOMPARE(run("synthesize set --fingers 3 --impressions 3").status, 0);
        writeFile(folder_.filePath("blank.png"), encodeImage(cv::Mat1b(300, 300, 255), LosslessFormat::Png, 500));
        const Outcome outcome = run("enroll g set/001_1.png set/002_1.png blank.png set/003_1.png --json");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.json()["added"] == 3 && outcome.errors.contains("blank.png"));
    }

    void anUnreadableFileFailsTheCommandButNotTheOthers() {
        const Outcome outcome = run("enroll other absent.png set --json");
        QVERIFY(outcome.status == 1 && outcome.errors.contains("absent.png") && outcome.json()["prints"] == 9);
        QVERIFY(run("enroll other set --json").json()["added"] == 0);
        QCOMPARE(run("enroll set/001_1.png set/001_2.png").status, 1);
        const Outcome searched = run("search g absent.png set/001_2.png");
        QVERIFY(searched.status == 1 && searched.output.contains("set/001_1.png"));
    }

    void searchGivesComparesScoreAndKeepsEveryProbe() {
        const QJsonArray searches = run("search g set/002_2.png blank.png --top 2 --json").json()["searches"].toArray();
        QCOMPARE(searches.size(), 2);
        const QJsonArray candidates = searches[0]["candidates"].toArray();
        QVERIFY(candidates.size() == 2 && candidates[0]["label"] == "002" && candidates[0]["file"] == "set/002_1.png");
        QCOMPARE(candidates[0]["score"], run("compare set/002_2.png set/002_1.png --json").json().value("score"));
        QVERIFY(searches[1]["probe"] == "blank.png" && searches[1]["candidates"] == QJsonArray());
    }

    void theNetworkSearchesOnEveryGrid() {
        for (const QString grid : {"7x5", "9x7", "11x9", "13x11"}) {
            const QJsonValue found =
                run("search g set/003_2.png --json --method lvq --grid " + grid).json()["searches"];
            QVERIFY2(found[0]["candidates"][0]["label"] == "003", qPrintable(grid));
        }
    }

    void evaluatePrintsBothTablesForBothReadings() {
        const QByteArray text = run("evaluate set --method lvq").output;
        QVERIFY(text.count("Table 1") == 2 && text.count("Table 2") == 2);
        const QJsonValue grid = run("evaluate set --method lvq --json").json().value("tolerant")["grids"][3];
        QVERIFY(grid["grid"] == "13x11" && grid["recognition"][1]["tested"] == 3 &&
                grid["recognition"][1]["rate"] == 1);
    }

    void evaluateDrawsItsCurvesWithoutADisplay() {
        QCOMPARE(run("evaluate set --plot curves.png").status, 0);
        const QImage picture(folder_.filePath("curves.png"));
        int curvePixels = 0;
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
            curvePixels +=
                picture.pixelColor(pixel % picture.width(), pixel / picture.width()).saturation() > 150 ? 1 : 0;
        }
        QVERIFY(curvePixels > 2000);
        QCOMPARE(run("evaluate set --plot curves.png").status, 1);
    }

    void wrongUsageIsRefused() {
        for (const char* line :
             {"search g", "enroll g", "search g blank.png --top 0", "search g blank.png --grid 7x5",
              "evaluate set --method lvq --plot a.png", "compare blank.png blank.png --method lvq"}) {
            QVERIFY2(run(line).status == 2, line);
        }
    }
};

RIDGEMARK_TEST(IdentificationCommandsTest)

} // namespace ridgemark::testing

#include "identification_commands_test.moc"
