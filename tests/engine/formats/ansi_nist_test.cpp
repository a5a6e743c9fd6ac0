#include "engine/formats/ansi_nist/ansi_nist.h"
#include "engine/formats/ansi_nist/records.h"
#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "tests/engine/formats/made_files.h"
#include "tests/support/real_data.h"
#include "tests/support/refusal.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

#include <opencv2/core.hpp>

namespace ridgemark::testing {

class AnsiNistTest : public QObject {
    Q_OBJECT

    static std::string imageRecord(const std::string& compression, ByteView data, int side = 64) {
        return "14.002:1^14.006:" + std::to_string(side) +
               "^14.007:64^14.008:2^14.009:197^14.010:197^14.011:" + compression +
               "^14.012:8^14.013:7^14.999:" + std::string(textOf(data));
    }

private slots:
    void aSearchFileReadsBackAsItWasWritten() {
        Random random(1);
        for (const double ppi : {500, 1000, 569}) {
            LatentToWrite latent = randomLatent(random);
            latent.marked.ppi = ppi;
            const Bytes file = writeLatentSearch(latent, {}).bytes;
            const StoredImage image = readAnsiNistImages(file).at(0);
            QVERIFY(image.ppi == ppi);
            QCOMPARE(cv::norm(image.decode(), latent.grey), 0.0);
            const Marks& written = latent.marked.marks;
            QCOMPARE(image.marks.minutiae.size(), written.minutiae.size());
            for (std::size_t index = 0; const Minutia& read : image.marks.minutiae) {
                const Minutia& minutia = written.minutiae[index++];
                QVERIFY(distance(read.position, minutia.position) < 0.3 && read.type == minutia.type);
                QVERIFY(std::abs(turnBetween(read.angle, minutia.angle)) <= radians(0.5));
            }
            QVERIFY(distance(image.marks.cores.at(0).position, written.cores[0].position) < 0.3);
            QVERIFY(distance(image.marks.deltas.at(0).position, written.deltas[0].position) < 0.3);
        }
    }

    void positionsCountFromTheRegionAndOthersAreLeftOut() {
        const LatentToWrite latent{
            {{{{.position = {100, 200}, .angle = radians(90), .type = MinutiaType::Ending}, {.position = {10, 10}}}},
             {400, 500},
             500},
            cv::Mat1b(500, 400, 255),
            {{50, 100}, {300, 100}, {50, 400}},
            true,
            true};
        const Bytes file = writeLatentSearch(latent, {}).bytes;
        const NistRecord features = readNistRecords(file).at(2);
        const auto shown = [&features](int field) {
            return QString::fromStdString(std::string(features.fields.at(field))).replace(u'\x1F', u'|');
        };
        QCOMPARE(shown(300), "1271|1525|254|508|0,0-1270,0-0,1524");
        QCOMPARE(shown(331), "254|508|90|E");
        QCOMPARE(shown(314) + shown(315), "NL");
        QVERIFY(distance(readAnsiNistImages(file).at(0).marks.minutiae.at(0).position, {100, 200}) < 0.01);
    }

    void aSearchFileNeedsAKnownScaleAndPlainDetails() {
        Random random(1);
        LatentToWrite latent = randomLatent(random);
        QVERIFY(refusalOf([&] { (void)writeLatentSearch(latent, {.caseNumber = "1\x1D"}); }).contains("ASCII"));
        latent.marked.ppi.reset();
        QVERIFY(refusalOf([&] { (void)writeLatentSearch(latent, {}); }).contains("not known"));
    }

    void theOlderBlocksAgreeOnOneMinutia() {
        for (const char* block : {"9.012:1|21952030101|0|A", "9.023:001|21951869281|00|A",
                                  "9.128:800^9.129:768^9.130:1^9.131:500^9.132:500^9.137:1|432|368|140|1|0"}) {
            const Bytes file = nistTransaction({{9, std::string("9.002:1^") + block}});
            const Minutia minutia = placedOnImage(readAnsiNistMarks(file).at(0), {800, 768}, 500).minutiae.at(0);
            QVERIFY2(distance(minutia.position, {432, 368}) < 1 && std::abs(degrees(minutia.angle) - 281) < 1.01,
                     block);
            QVERIFY(minutia.type == MinutiaType::Ending && minutia.origin == MarkOrigin::Imported);
        }
    }

    void eachImageGoesByItsOwnCompressionField() {
        const Bytes wsq = flatWsq(200);
        const Bytes file = nistTransaction({{14, imageRecord("WSQ20", wsq)},
                                            {14, imageRecord("NONE", Bytes(4096, 0x1D))},
                                            {14, imageRecord("JPEGL", wsq)},
                                            {14, "14.002:4"}});
        const std::vector<StoredImage> images = readAnsiNistImages(file);
        QCOMPARE(images.size(), 3U);
        QVERIFY(images[0].name.english() == "Left index finger" && images[0].ppi == 500);
        QVERIFY(images[0].encoding.lossy && !images[1].encoding.lossy);
        QCOMPARE(cv::mean(images[0].decode())[0], 200.0);
        QCOMPARE(cv::mean(images[1].decode())[0], 29.0);
        QVERIFY(refusalOf([&] { images[2].decode(); }).contains("Lossless JPEG"));
        for (const std::string& record :
             {imageRecord("PNG", wsq), imageRecord("WSQ20", wsq, 65), imageRecord("NONE", wsq)}) {
            QVERIFY(refusalOf([&] {
                        (void)readAnsiNistImages(nistTransaction({{14, record}}));
                    }).contains("record states"));
        }
    }

    void referenceTransactionsOpen() {
        REQUIRE_REAL_DATA();
        const QDir folder(realData("samples/ansi-nist"));
        int images = 0;
        for (const QFileInfo& info : folder.entryInfoList({"*.an2", "*.an2k"})) {
            const auto file = readFile(info.filePath());
            for (const StoredImage& image : readAnsiNistImages(file->bytes)) {
                QCOMPARE(image.decode().size(), image.size);
                ++images;
            }
        }
        QCOMPARE(images, 34);

        const Print thumb = openPrint(folder.filePath("type-4-tpcard.an2"), 0);
        QVERIFY(thumb.image->name.english() == "Right thumb" && thumb.image->recordedPpi == 500);
        QVERIFY(cv::norm(thumb.image->pixels, openPrint(folder.filePath("type-4-tpcard-finger-1.png")).image->pixels,
                         cv::NORM_INF) <= 1);

        const std::vector<StoredMarks> sets = readAnsiNistMarks(readFile(folder.filePath("type9-efs.an2k"))->bytes);
        const auto [fewest, most] =
            std::ranges::minmax(sets, {}, [](const StoredMarks& set) { return set.marks.minutiae.size(); });
        QVERIFY(sets.size() == 8 && fewest.marks.minutiae.size() == 35 && most.marks.minutiae.size() == 68);
    }
};

RIDGEMARK_TEST(AnsiNistTest)

} // namespace ridgemark::testing

#include "ansi_nist_test.moc"
