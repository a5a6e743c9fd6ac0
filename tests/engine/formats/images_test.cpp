#include "engine/formats/encode_image.h"
#include "engine/formats/open_print.h"
#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/tiff_file.h"
#include "engine/io/files.h"
#include "engine/workflows/wording/encoding_text.h"
#include "tests/engine/formats/made_files.h"
#include "tests/support/real_data.h"
#include "tests/support/refusal.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>

#include <opencv2/core.hpp>

namespace ridgemark::testing {

class ImagesTest : public QObject {
    Q_OBJECT

    static Print opened(const Bytes& bytes, std::optional<int> index = {}) {
        return openPrint(std::make_shared<const SourceFile>(SourceFile{"made", bytes}), index);
    }

    static double difference(const cv::Mat& a, const cv::Mat& b) {
        return a.size() == b.size() && a.type() == b.type() ? cv::norm(a, b, cv::NORM_INF) : 1e9;
    }

    /// A page of 16 x 16 pixels whose pieces are these bytes. The tags are added to, or replace, those of 8-bit grey.
    static void addTiffPage(const TiffFile& tiff, const std::map<int, int>& tags, std::vector<Bytes> pieces) {
        std::map<int, int> all = tags;
        all.insert({{TIFFTAG_IMAGEWIDTH, 16},
                    {TIFFTAG_IMAGELENGTH, 16},
                    {TIFFTAG_BITSPERSAMPLE, 8},
                    {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK},
                    {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG}});
        for (const auto& [tag, value] : all) {
            const auto kind = static_cast<std::uint16_t>(value);
            tiff.check(1 == (tag == TIFFTAG_EXTRASAMPLES ? TIFFSetField(tiff.handle(), tag, 1, &kind)
                                                         : TIFFSetField(tiff.handle(), tag, value)));
        }
        const auto write = all.contains(TIFFTAG_TILEWIDTH) ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip;
        for (std::uint32_t index = 0; Bytes & piece : pieces) {
            tiff.check(write(tiff.handle(), index++, piece.data(), std::ssize(piece)) > 0);
        }
        tiff.check(TIFFWriteDirectory(tiff.handle()) == 1);
    }

    static cv::Mat tiffPixels(const std::map<int, int>& tags, const std::vector<Bytes>& pieces) {
        TiffFile tiff;
        addTiffPage(tiff, tags, pieces);
        return opened(tiff.finishWriting()).image->pixels;
    }

    static Bytes repeated(const Bytes& pattern, int times = 256) {
        Bytes bytes;
        while (times-- > 0) {
            std::ranges::copy(pattern, std::back_inserter(bytes));
        }
        return bytes;
    }

    static cv::Mat flat(int type, const cv::Scalar& value) { return {16, 16, type, value}; }

private slots:
    void losslessFilesKeepEveryValueAndOnlyAKnownResolution() {
        for (const LosslessFormat format : {LosslessFormat::Png, LosslessFormat::Tiff}) {
            for (const int type : {CV_8UC1, CV_16UC1, CV_8UC3, CV_16UC3}) {
                for (const std::optional<double> ppi : {std::optional<double>(), {500}, {569}, {2400}}) {
                    const cv::Mat pixels = randomPixels({33, 17}, type);
                    const Print print = opened(encodeImage(pixels, format, ppi));
                    QCOMPARE(difference(print.image->pixels, pixels), 0.0);
                    QVERIFY(print.image->recordedPpi == ppi);
                    QCOMPARE(print.image->encoding.bitsPerSample, pixels.depth() == CV_8U ? 8 : 16);
                }
            }
        }
    }

    void tiffSamplesOfEveryLayoutGiveTheirShade() {
        QCOMPARE(difference(tiffPixels({{TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISWHITE}}, {repeated({55})}),
                            flat(CV_8UC1, 200)),
                 0.0);
        QCOMPARE(difference(tiffPixels({{TIFFTAG_BITSPERSAMPLE, 12}}, {repeated({0x55, 0x55, 0x55}, 128)}),
                            flat(CV_16UC1, 0x5555)),
                 0.0);
        QCOMPARE(difference(tiffPixels({{TIFFTAG_BITSPERSAMPLE, 4}}, {repeated({0x55}, 128)}), flat(CV_8UC1, 0x55)),
                 0.0);
        QCOMPARE(difference(tiffPixels({{TIFFTAG_BITSPERSAMPLE, 32}, {TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP}},
                                       {repeated({0, 0, 0x80, 0x3E})}),
                            flat(CV_16UC1, 16384)),
                 0.0);
        QCOMPARE(difference(tiffPixels({{TIFFTAG_TILEWIDTH, 32}, {TIFFTAG_TILELENGTH, 32}}, {repeated({77}, 1024)}),
                            flat(CV_8UC1, 77)),
                 0.0);
        QCOMPARE(difference(tiffPixels({{TIFFTAG_BITSPERSAMPLE, 16},
                                        {TIFFTAG_SAMPLESPERPIXEL, 3},
                                        {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
                                        {TIFFTAG_PLANARCONFIG, PLANARCONFIG_SEPARATE}},
                                       {repeated({1, 1}), repeated({2, 2}), repeated({3, 3})}),
                            flat(CV_16UC3, {0x101, 0x202, 0x303})),
                 0.0);
        QCOMPARE(difference(tiffPixels({{TIFFTAG_SAMPLESPERPIXEL, 4}, {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_SEPARATED}},
                                       {repeated({255, 0, 0, 55})}),
                            flat(CV_8UC3, {0, 200, 200})),
                 0.0);
    }

    void transparencyLiesOverWhite() {
        for (const auto& [kind, shade] :
             {std::pair{EXTRASAMPLE_UNASSALPHA, 208}, {EXTRASAMPLE_ASSOCALPHA, 224}, {EXTRASAMPLE_UNSPECIFIED, 20}}) {
            QCOMPARE(difference(
                         tiffPixels({{TIFFTAG_SAMPLESPERPIXEL, 2}, {TIFFTAG_EXTRASAMPLES, kind}}, {repeated({20, 51})}),
                         flat(CV_8UC1, shade)),
                     0.0);
        }
    }

    void everyLayoutThatQtWritesIsReadAsQtReadsIt() {
        const cv::Mat noise = randomPixels({13, 7}, CV_8UC4);
        const QImage colours(noise.data, noise.cols, noise.rows, QImage::Format_RGBA8888);
        for (const char* format : {"png", "bmp", "webp", "pbm"}) {
            for (const QImage::Format layout : {QImage::Format_Mono, QImage::Format_Indexed8, QImage::Format_Grayscale8,
                                                QImage::Format_RGB32, QImage::Format_ARGB32}) {
                QBuffer file;
                QVERIFY(colours.convertedTo(layout).save(&file, format, 100));
                QImage read = QImage::fromData(file.data(), format).convertedTo(QImage::Format_RGBA8888);
                const cv::Mat expected = opaquePixels(cv::Mat(noise.size(), CV_8UC4, read.bits()));
                const Print print = opened({file.data().begin(), file.data().end()});
                QVERIFY2(difference(print.image->pixels, expected) == 0, format);
            }
        }
    }

    void runLengthCodedBmpFollowsRunsLiteralsAndJumps() {
        const cv::Mat1b expected = (cv::Mat1b(3, 5) << 0, 0, 30, 30, 0, 0, 0, 0, 0, 0, 10, 10, 20, 30, 10);
        const Bytes eightBit{2, 1, 0, 3, 2, 3, 1, 0, 0, 0, 0, 2, 2, 1, 2, 3, 0, 1};
        const Bytes fourBit{2, 0x11, 0, 3, 0x23, 0x10, 0, 0, 0, 2, 2, 1, 2, 0x33, 0, 1};
        QCOMPARE(difference(opened(runLengthBmp(expected.size(), 8, eightBit)).image->pixels, expected), 0.0);
        QCOMPARE(difference(opened(runLengthBmp(expected.size(), 4, fourBit)).image->pixels, expected), 0.0);
        QVERIFY(refusalOf([&] { opened(runLengthBmp(expected.size(), 8, {2, 1, 0, 0})); }).contains("cut short"));
    }

    void severalPagesNeedAChoiceAndThumbnailsDoNotCount() {
        TiffFile tiff;
        addTiffPage(tiff, {}, {repeated({10})});
        addTiffPage(tiff, {{TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE}}, {repeated({20})});
        addTiffPage(tiff, {}, {repeated({30})});
        const Bytes file = tiff.finishWriting();
        QVERIFY(refusalOf([&] { opened(file); }).endsWith("1  Page 1\n  2  Page 2"));
        QVERIFY(!refusalOf([&] { opened(file, 2); }).isEmpty());
        QCOMPARE(difference(opened(file, 1).image->pixels, flat(CV_8UC1, 30)), 0.0);
    }

    void exifOrientationMakesTheImageUpright() {
        cv::Mat1b stored(16, 32, 255);
        stored(cv::Rect(0, 0, 8, 8)) = 0;
        const std::vector<cv::Point> darkCorners{{0, 0}, {31, 0}, {31, 15}, {0, 15},
                                                 {0, 0}, {15, 0}, {15, 31}, {0, 31}};
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const cv::Mat1b pixels =
                opened(withExif(encodedByQt(stored, "jpeg"), exifWithOrientation(orientation))).image->pixels;
            QCOMPARE(pixels.cols, orientation > 4 ? 16 : 32);
            QVERIFY(pixels(darkCorners[orientation - 1]) < 10);
        }
    }

    void filesCutShortAreRefusedAsSuch() {
        const cv::Mat pixels = randomPixels({40, 40}, CV_8UC1);
        for (const char* format : {"png", "tiff", "jpeg", "bmp", "pgm", "webp"}) {
            Bytes file = encodedByQt(pixels, format);
            QVERIFY2(difference(opened(file).image->pixels, pixels) <= 3, format);
            file.resize(file.size() * 3 / 4);
            QVERIFY2(refusalOf([&] { opened(file); }).contains("cut short"), format);
        }
    }

    void aJpegWithAHoleIsRefused() {
        Bytes file = encodedByQt(randomPixels({96, 96}, CV_8UC1), "jpeg");
        file.erase(file.begin() + 2000, file.begin() + 5000);
        QVERIFY(refusalOf([&] { opened(file); }).contains("damaged"));
    }

    void limitsAreCheckedBeforeMemoryIsTaken() {
        const ByteView header = bytesOf("P5 20000 12501 255\n");
        QVERIFY(refusalOf([&] { opened({header.begin(), header.end()}); }).contains("250 megapixels"));
        const QTemporaryDir folder;
        QFile sparse(folder.filePath("large.tif"));
        QVERIFY(sparse.open(QIODevice::WriteOnly) && sparse.resize((qint64{2} << 30U) + 1));
        QVERIFY(refusalOf([&] { (void)openPrint(sparse.fileName()); }).contains("2 GiB"));
    }

    void refusalsNameTheFileAndTheCause() {
        REQUIRE_REAL_DATA();
        for (const auto& [name, cause] : {std::pair{"900-megapixels.png", "250 megapixels"},
                                          {"cut-short.jpg", "cut short"},
                                          {"cut-short.png", "cut short"},
                                          {"cut-short.tif", "cut short"},
                                          {"empty.png", "empty"},
                                          {"text.tif", "not an image"},
                                          {"absent.png", "no such file"}}) {
            try {
                (void)openPrint(realData("samples/variants/refused/") + name);
                QFAIL(name);
            } catch (const Error& error) {
                QVERIFY2(error.file().ends_with(name) && QString(error.what()).contains(cause), error.what());
            }
        }
    }

    void jpeg2000IsExactAndKeepsItsResolution() {
        REQUIRE_REAL_DATA();
        QCOMPARE(difference(openPrint(realData("samples/variants/same-print/lossless.jp2")).image->pixels,
                            openPrint(realData("prints/minex/009-09_1.png")).image->pixels),
                 0.0);
        Bytes rolled = readFile(realData("samples/jpeg2000/rolled-1000ppi.jp2"))->bytes;
        const Print print = opened(rolled);
        QCOMPARE(print.image->pixels.size(), cv::Size(908, 1007));
        QVERIFY(print.image->recordedPpi == 1000);
        QCOMPARE(compressionText(openPrint(realData("samples/variants/same-print/lossless.jp2")).image->encoding),
                 "JPEG 2000, lossless unless cut to a bit rate");
        rolled.resize(rolled.size() / 2);
        QVERIFY(refusalOf([&] { opened(rolled); }).contains("cut short"));
    }
};

RIDGEMARK_TEST(ImagesTest)

} // namespace ridgemark::testing

#include "images_test.moc"
