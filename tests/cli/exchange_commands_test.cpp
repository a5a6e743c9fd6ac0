#include "engine/formats/encode_image.h"
#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "tests/cli/program.h"
#include "tests/support/real_data.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

namespace ridgemark::testing {

class ExchangeCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] Outcome run(const QString& line) const { return runProgram(folder_.path(), line.split(' ')); }
    [[nodiscard]] QByteArray read(const QString& name) const { return contentsOf(folder_.filePath(name)); }

private slots:
    void initTestCase() {
        QCOMPARE(run("synthesize . --fingers 1 --impressions 2").status, 0);
        writeFile(folder_.filePath("untagged.png"),
                  encodeImage(openPrint(folder_.filePath("001_1.png")).image->pixels, LosslessFormat::Png, {}));
    }

    void convertKeepsOnlyAKnownResolution() {
        QCOMPARE(run("convert 001_1.png tagged.tif").status, 0);
        const QJsonObject tagged = run("info tagged.tif --json").json();
        QVERIFY(tagged["format"] == "TIFF" && tagged["depth"] == 8 && tagged["lossy"] == false &&
                tagged["recorded_ppi"] == 500);
        QCOMPARE(run("convert untagged.png untagged.tif").status, 0);
        const QJsonObject untagged = run("info untagged.tif --json").json();
        QVERIFY(untagged["recorded_ppi"].isNull() && untagged["ppi"] == 500 && untagged["ppi_source"] == "estimated");
        QCOMPARE(run("convert untagged.png untagged.tif --ppi 600").status, 1);
        QCOMPARE(run("convert untagged.png untagged.tif --ppi 600 --force").status, 0);
        QVERIFY(run("info untagged.tif").output.contains("tagged 600 ppi"));
        QCOMPARE(run("convert untagged.png lossy.jpg").status, 2);
    }

    void exportedMinutiaeComeBackIntoAComparison() {
        const QJsonArray own = run("extract 001_1.png --json").json()["minutiae"].toArray();
        QVERIFY(own.size() > 10);
        for (const QString name : {"a.iso", "a.ansi", "a.xyt", "a.csv", "a.json", "a.lffs"}) {
            QCOMPARE(run("extract 001_1.png -o " + name).status, 0);
            const QJsonArray pairs = run("compare 001_1.png 001_2.png --method classic --json --minutiae-a " + name)
                                         .json()["pairs"]
                                         .toArray();
            QVERIFY(pairs.size() > 10);
            for (const QJsonValue pair : pairs) {
                QVERIFY(std::any_of(own.begin(), own.end(), [&pair](const QJsonValue& minutia) {
                    return std::hypot(pair["a"][0].toDouble() - minutia["x"].toDouble(),
                                      pair["a"][1].toDouble() - minutia["y"].toDouble()) < 0.71;
                }));
            }
        }
    }

    void importedMinutiaeReplaceTheMachines() {
        writeFile(folder_.filePath("few.xyt"),
                  QByteArray("120 150 10\n150 180 20\n130 210 30\n170 140 40\n160 220 50\n110 190 60\n"));
        const QString line = "compare 001_1.png 001_2.png --method classic --json --minutiae-a few.xyt";
        const Outcome unsure = run(line);
        QVERIFY(unsure.status == 2 && unsure.errors.contains("few.xyt") && unsure.errors.contains("--xyt"));
        const QJsonArray pairs = run(line + " --xyt m1").json()["pairs"].toArray();
        QCOMPARE(pairs.size(), 6);
        QCOMPARE(pairs[0]["a"].toArray(), QJsonArray({120, 150}));
    }

    void aFileForAnotherSystemNeedsAKnownScale() {
        const Outcome refused = run("extract untagged.png -o mark.lffs");
        QVERIFY(refused.status == 2 && refused.errors.contains("--ppi") && read("mark.lffs").isEmpty());
        QCOMPARE(run("extract untagged.png -o mark.lffs --ppi 500 --from-agency LAB000001").status, 0);
        QVERIFY(read("mark.lffs").contains("1.008:LAB000001"));
        QCOMPARE(run("info mark.lffs --json").json()["record_types"].toArray(), QJsonArray({1, 2, 9, 13}));
    }

    void aTenPrintCardAsksWhichFinger() {
        REQUIRE_REAL_DATA();
        QVERIFY(QFile::link(realData("samples/ansi-nist/type-4-tpcard.an2"), folder_.filePath("card.eft")));
        const Outcome asked = run("extract card.eft");
        QVERIFY(asked.status == 2 && asked.errors.contains("7  Left index finger"));
        QCOMPARE(run("info card.eft --json").json()["images"].toArray().size(), 14);
        QVERIFY(run("info card.eft --image 2 --json").json()["name"] == "Right index finger");
        QCOMPARE(run("extract card.eft --image 15").status, 2);
        QVERIFY(run("compare card.eft card.eft --image-a 1 --image-b 2 --json").json()["status"] == "compared");
    }
};

RIDGEMARK_TEST(ExchangeCommandsTest)

} // namespace ridgemark::testing

#include "exchange_commands_test.moc"
