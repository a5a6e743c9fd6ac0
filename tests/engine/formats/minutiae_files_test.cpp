#include "engine/formats/minutiae/marks_formats.h"
#include "engine/io/files.h"
#include "engine/workflows/exchange.h"
#include "tests/engine/formats/made_files.h"
#include "tests/support/real_data.h"
#include "tests/support/refusal.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QJsonDocument>
#include <QTest>

namespace ridgemark::testing {

class MinutiaeFilesTest : public QObject {
    Q_OBJECT

    static Marks marksOfText(std::string_view text, std::optional<XytForm> form = {}) {
        return placedOnImage(readStoredMarks(bytesOf(text), form).at(0), {640, 480}, 500);
    }

    static QString refusalOfText(std::string_view text) {
        return refusalOf([&] { marksOfText(text); });
    }

private slots:
    void everyFormatReadsBackAsItWasWritten() {
        Random random(1);
        for (const QString name : {"a.iso", "a.ansi", "a.xyt", "a.csv", "a.json"}) {
            for (int trial = 0; trial < 10; ++trial) {
                const XytForm form = trial % 2 == 0 ? XytForm::Native : XytForm::M1;
                const MarksToWrite source = randomMarks(random, 1 + random.index(255));
                const Marks marks = placedOnImage(readStoredMarks(exportMarks(name, source, {form}).bytes, form).at(0),
                                                  source.imageSize, 500);
                QCOMPARE(marks.minutiae.size(), source.marks.minutiae.size());
                for (std::size_t index = 0; const Minutia& read : marks.minutiae) {
                    const Minutia& written = source.marks.minutiae[index++];
                    QVERIFY(distance(read.position, written.position) < 0.71);
                    QVERIFY(std::abs(turnBetween(read.angle, written.angle)) <= radians(1));
                    QVERIFY(std::abs(read.quality - written.quality) <= 0.005);
                    QVERIFY(read.type == (name == "a.xyt" ? MinutiaType::Unknown : written.type));
                }
                if (name != "a.iso" && name != "a.xyt") {
                    QVERIFY(distance(marks.cores.at(0).position, source.marks.cores[0].position) < 0.71);
                    QVERIFY(distance(marks.deltas.at(0).position, source.marks.deltas[0].position) < 0.71);
                }
            }
        }
    }

    void templatesHoldTheStandardsBytes() {
        const MarksToWrite source{
            {{{.position = {100, 14}, .angle = radians(112.5), .type = MinutiaType::Ending, .quality = 0.9}}},
            {512, 512},
            500};
        const auto hex = [&source](const char* name) {
            return QByteArrayView(exportMarks(name, source).bytes).toByteArray().toHex();
        };
        QCOMPARE(hex("a.iso"), "464d5200203230000000002400000200020000c500c50100000000014064000e505a0000");
        QCOMPARE(hex("a.ansi"), "464d52002032300000260103000000000200020000c500c50100000000014064000e385a0000");
    }

    void aFullTemplateKeepsTheClearestAndSaysSo() {
        Random random(1);
        MarksToWrite source = randomMarks(random, 510);
        const EncodedFile file = exportMarks("a.iso", source);
        QCOMPARE(file.warnings.size(), 1U);
        QVERIFY(std::ranges::min(readStoredMarks(file.bytes).at(0).marks.minutiae, {}, &Minutia::quality).quality >
                0.4);
        source.ppi.reset();
        QVERIFY(refusalOf([&] { (void)exportMarks("a.iso", source); }).contains("not known"));
    }

    void marksFollowTheirImagesScaleAndRefuseAnotherImage() {
        const StoredMarks stored{{{{.position = {100, 50}}}}, 500, {200, 300}};
        QCOMPARE(placedOnImage(stored, {400, 600}, 1000).minutiae[0].position, Point(200.5, 100.5));
        QCOMPARE(placedOnImage(stored, {200, 300}, 569).minutiae[0].position, Point(100, 50));
        QVERIFY(refusalOf([&] { checkMarksFit(stored, {300, 300}, 500); }).contains("200 x 300"));
        QVERIFY(refusalOf([&] { checkMarksFit({stored.marks}, {80, 80}, 500); }).contains("outside"));
    }

    void xytFormsAreNeverGuessed() {
        const Marks native = marksOfText("100 430 270\n");
        QVERIFY(native.minutiae.at(0).position == Point(100, 50) && native.minutiae[0].angle == radians(90));
        QVERIFY(marksOfText("100 50 45\r\n", XytForm::M1) == native);
        QVERIFY(refusalOfText("100 50 45\n").contains("--xyt"));
        QVERIFY(refusalOfText("100 50 245\n7 8\n").contains("Line 2"));
    }

    void spreadsheetsCsvReadsLikeACleanOne() {
        const Marks clean = marksOfText("x,y,angle,type,quality\n10.5,20,90.25,ending,80\n30,40,,core,\n");
        QVERIFY(clean.minutiae.size() == 1 && clean.minutiae[0].position == Point(10.5, 20) && clean.cores.size() == 1);
        for (const char* text :
             {"\xEF\xBB\xBFsep=;\r\nX;Y;Angle;Type;Quality;\r\n10,5;20;90,25;Ending;80%;\r\n;;;;;\r\n30;40;;CORE",
              "Marks, item 7\r\r\"quality\"\t\"note\"\ttype\tangle "
              "(deg)\ty\tx\r80\t\"a\t\"\"b\"\"\rc\"\tE\t90.25°\t20\t 10.5\r\t\tcore\t\t40\t30\r",
              "x,y,angle,type,quality\n\"10,5\",2.0E+01,450.25,ending,80\n\n30,40,,core\n"}) {
            QVERIFY2(marksOfText(text) == clean, text);
        }
    }

    void doubtfulCsvIsRefusedWithItsLine() {
        for (const char* text : {"x,y,angle\n\"1,234\",2,3\n", "x;y;angle\n1.234;2;3\n", "x,y,angle\n1,5,2,5,3\n",
                                 "x,y,angle\n1,,3\n", "x,y,angle\nnan,1,3\n", "x,y,angle,type\n1,2,3,dot\n"}) {
            QVERIFY2(refusalOfText(text).contains("Line 2"), text);
        }
    }

    void referenceTemplatesMatchTheirDescriptions() {
        REQUIRE_REAL_DATA();
        const QDir folder(realData("samples/templates"));
        const QFileInfoList records = folder.entryInfoList({"*.dat"});
        QCOMPARE(records.size(), 5);
        for (const QFileInfo& record : records) {
            const std::vector<StoredMarks> views = readStoredMarks(readFile(record.filePath())->bytes);
            const QJsonDocument description = QJsonDocument::fromJson(
                QByteArrayView(readFile(record.filePath().chopped(3) + "json")->bytes).toByteArray());
            const QJsonArray fingers = description["fingerprints"].toArray();
            QCOMPARE(std::ssize(views), fingers.size());
            for (int view = 0; view < fingers.size(); ++view) {
                const QJsonArray minutiae = fingers[view]["minutiae"].toArray();
                QCOMPARE(std::ssize(views[view].marks.minutiae), minutiae.size());
                for (int index = 0; const Minutia& minutia : views[view].marks.minutiae) {
                    const QJsonValue truth = minutiae[index++];
                    QCOMPARE(minutia.position, Point(truth["positionX"].toInt(), truth["positionY"].toInt()));
                    const int steps = record.fileName().startsWith("iso") ? 256 : 180;
                    QCOMPARE(angleInSteps(minutia.angle, steps), truth["angle"].toInt() % steps);
                    QCOMPARE(minutia.type == MinutiaType::Ending, truth["type"] == "ENDING");
                }
            }
        }
        // The standards' own example, in editions with and without wrong lengths.
        for (const QFileInfo& record : folder.entryInfoList({"*.raw", "fmr.*"})) {
            const StoredMarks view = readStoredMarks(readFile(record.filePath())->bytes).at(0);
            QVERIFY2(view.marks.minutiae.size() == 27 && view.unitsPerInch == 500, qPrintable(record.fileName()));
            QVERIFY(std::abs(degrees(view.marks.minutiae[0].angle) - 112.5) < 1);
        }
        for (const char* name : {"fmr.ansi2004", "fmr.iso2005"}) {
            const Marks marks = readStoredMarks(readFile(folder.filePath(name))->bytes).back().marks;
            QVERIFY2(marks.cores.size() == 2 && marks.deltas.size() == 4, name);
            QCOMPARE(marks.cores[0].position, Point(150, 250));
            QCOMPARE(marks.deltas[3].position, Point(130, 319));
        }
    }
};

RIDGEMARK_TEST(MinutiaeFilesTest)

} // namespace ridgemark::testing

#include "minutiae_files_test.moc"
