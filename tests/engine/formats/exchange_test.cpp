#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "engine/workflows/analyse_print.h"
#include "engine/workflows/convert_file.h"
#include "tests/engine/formats/made_files.h"
#include "tests/support/real_data.h"
#include "tests/support/refusal.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace ridgemark::testing {

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void importedMinutiaeLieWhereOursDoAndPointTheSameWay() {
        REQUIRE_REAL_DATA();
        for (const auto& [image, marks] : {std::pair{"templates/a001_04p.pgm", "templates/a001_04p.ist"},
                                           {"templates/b001_04p.pgm", "templates/b001_04p.ist"},
                                           {"ansi-nist/type9-13.an2k", "ansi-nist/type9-13.an2k"}}) {
            const Print print = openPrint(realData("samples/") + image);
            const Analysis analysis = analysePrint(print);
            const std::vector<Minutia> imported =
                importMarks(realData("samples/") + marks, print, analysis.working.scale).minutiae;
            const auto agreeing = std::ranges::count_if(imported, [&](const Minutia& theirs) {
                return std::ranges::any_of(analysis.marks.minutiae, [&](const Minutia& ours) {
                    return distance(ours.position, theirs.position) < 10 &&
                           std::abs(turnBetween(ours.angle, theirs.angle)) < radians(30);
                });
            });
            QVERIFY2(agreeing > std::ssize(imported) / 2,
                     qPrintable(QString("%1: %2 of %3").arg(marks).arg(agreeing).arg(imported.size())));
        }
    }

    void anEstimatedResolutionIsNeverExported() {
        const Print print = makePrint(randomPixels({20, 20}, CV_8UC1), "made.png", 72);
        for (const char* name : {"a.png", "a.TIF"}) {
            const auto ppiAfter = [&](Scale scale) {
                return listImages({name, exportImage(name, print, scale).bytes}).at(0).recordedPpi;
            };
            QVERIFY(!ppiAfter({500, ScaleSource::Estimated}));
            QVERIFY(ppiAfter({1000, ScaleSource::Measured}) == 1000);
        }
        QVERIFY(refusalOf([&] { (void)exportImage("a.jpg", print, {}); }).contains(".png"));
    }

    void anOriginalIsNeverReplaced() {
        const QTemporaryDir folder;
        Random random(1);
        writeFile(folder.filePath("mark.an2"), writeLatentSearch(randomLatent(random), {}).bytes);
        QVERIFY(QFile::link(folder.filePath("mark.an2"), folder.filePath("link.lffs")));
        QVERIFY(refusalOf([&] {
                    (void)convertFile(folder.filePath("mark.an2"), folder.filePath("link.lffs"), {});
                }).contains("original"));
    }

    void physicalLengthsConvertToPixelsAt500Ppi() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("marks.an2"),
                  nistTransaction({{9, "9.002:1^9.300:2032|2540|254|0^9.331:254|1016|90|E"}}));
        const Bytes csv = convertFile(folder.filePath("marks.an2"), "marks.csv", {}).bytes;
        QCOMPARE(QByteArrayView(csv).toByteArray(), "x,y,angle,type,quality\n100.00,200.00,90.00,ending,100\n");
    }
};

RIDGEMARK_TEST(ExchangeTest)

} // namespace ridgemark::testing

#include "exchange_test.moc"
