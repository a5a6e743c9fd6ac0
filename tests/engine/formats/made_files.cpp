#include "tests/engine/formats/made_files.h"

#include "engine/formats/ansi_nist/ansi_nist.h"
#include "engine/formats/byte_writer.h"
#include "engine/formats/encode_image.h"
#include "engine/formats/image_formats.h"
#include "engine/formats/minutiae/marks_formats.h"
#include "engine/formats/minutiae/templates.h"
#include "engine/formats/wsq/wsq.h"

#include <QBuffer>
#include <QImage>

#include <opencv2/core.hpp>

#include <map>

namespace ridgemark::testing {
namespace {

Bytes fileOfText(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    return {bytes.begin(), bytes.end()};
}

/// Only small images are decoded, since a few bytes can rightly stand for many pixels.
void decodeIfSmall(const StoredImage& image) {
    if (image.size.area() <= 1 << 18 && image.decode().size() != image.size) {
        throw std::logic_error("The pixels do not have the size that the header gave");
    }
}

/// As importing and converting do.
void placeAndWrite(const std::vector<StoredMarks>& sets) {
    for (const StoredMarks& stored : sets) {
        const cv::Size size = impliedImageSize(stored, 500);
        checkMarksFit(stored, {200, 300}, 500);
        if (!size.empty()) {
            (void)writeTemplate({placedOnImage(stored, size, 500), size, 500}, TemplateFamily::Ansi);
        }
    }
}

std::vector<Bytes> imageSeeds() {
    const cv::Mat pixels = randomPixels({9, 7}, CV_8UC1);
    const Bytes bareJpeg2000 = ByteWriter()
                                   .u32(0xFF4FFF51)
                                   .u16(41)
                                   .u16(0)
                                   .u32(9)
                                   .u32(7)
                                   .u32(0)
                                   .u32(0)
                                   .u32(9)
                                   .u32(7)
                                   .u32(0)
                                   .u32(0)
                                   .u16(1)
                                   .u8(7)
                                   .u8(1)
                                   .u8(1)
                                   .u32(0xFF90FFD9)
                                   .finish();
    return {encodeImage(pixels, LosslessFormat::Png, 500),
            encodeImage(pixels, LosslessFormat::Tiff, 500),
            encodeImage(randomPixels({5, 4}, CV_16UC3), LosslessFormat::Tiff, {}),
            withExif(encodedByQt(pixels, "jpeg"), exifWithOrientation(6)),
            encodedByQt(pixels, "bmp"),
            runLengthBmp({5, 3}, 4, {2, 0x11, 0, 3, 0x23, 0x10, 0, 0, 0, 2, 2, 1, 2, 0x33, 0, 1}),
            encodedByQt(pixels, "pbm"),
            encodedByQt(pixels, "webp"),
            encodedByQt(pixels, "pgm"),
            fileOfText("P2 # comment\n2 2 1023\n0 5 900 1023\n"),
            bareJpeg2000,
            ByteWriter()
                .u32(12)
                .text("jP  \r\n\x87\n")
                .u32(34)
                .text("jp2h")
                .u32(26)
                .text("res ")
                .u32(18)
                .text("resc")
                .u16(19685)
                .u16(1)
                .u16(19685)
                .u16(1)
                .u16(0)
                .u32(0)
                .text("jp2c")
                .bytes(bareJpeg2000)
                .finish()};
}

void parseImageHeaders(ByteView file) {
    for (const StoredImage& image : readStoredImages(file)) {
        // The other formats' pixels pass through no code of ours that depends on the file.
        if (image.encoding.format == "TIFF" || image.encoding.format == "PGM" || image.encoding.format == "PPM") {
            decodeIfSmall(image);
        }
    }
}

std::vector<Bytes> nistSeeds() {
    Random random(1);
    LatentToWrite latent = randomLatent(random);
    latent.grey = latent.grey(cv::Rect(0, 0, 12, 10));
    const Bytes wsq = flatWsq(200);
    const Bytes type4 = ByteWriter().u8(1).u8(0).u8(2).u32(~0U).u8(255).u8(0).u16(64).u16(64).u8(1).bytes(wsq).finish();
    return {
        writeLatentSearch(latent, {}).bytes,
        nistTransaction({{4, std::string(textOf(type4))}, {9, "9.002:1^9.012:1|01000200090|0|A^9.008:01000100"}}),
        nistTransaction({{9, "9.002:1^9.023:001|01000200090|00|B^9.021:01000100"},
                         {9, "9.002:2^9.128:200^9.129:300^9.130:1^9.131:500^9.132:500^9.137:1|5|6|7|1|50^9.139:8|9"}})};
}

std::vector<Bytes> templateSeeds() {
    Random random(1);
    const MarksToWrite marks = randomMarks(random);
    const Bytes oneMinutia = ByteWriter().u8(1).u16(0x4064).u16(14).u8(0x50).u8(90).u16(0).finish();
    return {writeTemplate(marks, TemplateFamily::Iso).bytes, writeTemplate(marks, TemplateFamily::Ansi).bytes,
            ByteWriter()
                .text(templateSignature)
                .text("030")
                .u8(0)
                .u32(46)
                .u32(0x01030000)
                .u8(0)
                .u16(0)
                .u8(1)
                .u8(0)
                .u32(0)
                .u32(0x01030001)
                .u16(200)
                .u16(300)
                .u16(197)
                .u16(197)
                .bytes(oneMinutia)
                .finish(),
            ByteWriter()
                .text(templateSignature)
                .text("030")
                .u8(0)
                .u32(55)
                .u16(1)
                .u8(0)
                .u32(40)
                .bytes(Bytes(17))
                .u16(197)
                .u16(197)
                .u8(0)
                .u16(200)
                .u16(300)
                .u8(0x60)
                .bytes(oneMinutia)
                .finish()};
}

std::vector<Bytes> textSeeds() {
    Random random(1);
    const MarksToWrite marks = randomMarks(random);
    return {fileOfText(writeXyt(marks, XytForm::Native)), fileOfText(writeMarksCsv(marks.marks)),
            fileOfText(writeMarksJson(marks)),
            fileOfText("Title\r\n\"X\";Y;Angle (deg);Note\r\n1,5;2;\"3\";\"a\"\"b\nc\"\r\n")};
}

} // namespace

cv::Mat randomPixels(cv::Size size, int type, std::uint64_t seed) {
    cv::Mat pixels(size, type);
    cv::RNG(seed).fill(pixels, cv::RNG::UNIFORM, 0, pixels.depth() == CV_8U ? 256 : 65536);
    return pixels;
}

MarksToWrite randomMarks(Random& random, std::size_t minutiae) {
    MarksToWrite source{.imageSize = {200, 300}, .ppi = 500};
    const auto position = [&random] { return Point{random.uniform(0, 199), random.uniform(0, 299)}; };
    for (std::size_t index = 0; index < minutiae; ++index) {
        source.marks.minutiae.push_back({.position = position(),
                                         .angle = random.uniform(0, 2 * pi),
                                         .type = index % 2 == 0 ? MinutiaType::Ending : MinutiaType::Bifurcation,
                                         .quality = random.uniform(0.01, 1)});
    }
    source.marks.cores.push_back({.position = position()});
    source.marks.deltas.push_back({.position = position()});
    return source;
}

LatentToWrite randomLatent(Random& random) {
    const MarksToWrite marked = randomMarks(random);
    return {marked, randomPixels(marked.imageSize, CV_8UC1, random.index(1000))};
}

Bytes flatWsq(int shade, bool evenFilters) {
    ByteWriter file;
    const auto coefficient = [&file](double value) {
        file.u8(value < 0 ? 1 : 0).u8(9).u32(std::llround(std::abs(value) * 1e9));
    };
    file.u16(0xFFA0).u16(0xFFA8).u16(20).text("NIST_COM 2\nPPI 500").u16(0xFFA4).u16(58);
    file.u8(evenFilters ? 2 : 5).u8(evenFilters ? 2 : 3);
    // Haar's filters, or the 5/3 pair. Either halves a constant at each of the five levels.
    const double root = std::sqrt(0.5);
    for (const double value :
         evenFilters ? std::vector{root, -root} : std::vector{1.5 * root, root / 2, -root / 4, root, -root / 2}) {
        coefficient(value);
    }
    file.u16(0xFFA5).u16(389).u8(0).u16(0);
    for (int subband = 0; subband < 64; ++subband) {
        file.u8(0).u16(subband < 60 ? 32 : 0).u8(0).u16(0);
    }
    file.u16(0xFFA2).u16(17).u8(0).u8(255).u16(64).u16(64).u8(0).u16(128).u8(0).u16(1).u8(2).u16(0);
    // Every symbol from 1 to 254 has the 8-bit code that is one less.
    file.u16(0xFFA6).u16(19 + 254).u8(0).bytes(Bytes(7)).u8(254).bytes(Bytes(8));
    for (int symbol = 1; symbol <= 254; ++symbol) {
        file.u8(symbol);
    }
    file.u16(0xFFA3).u16(3).u8(0);
    for (int value = 0; value < 4; ++value) {
        file.u8(101 - 1).u8(shade - 128);
    }
    return file.u8(106 - 1).u16(64 * 64 * 3 / 4 - 4).u16(0xFFA1).finish();
}

Bytes nistTransaction(const std::vector<std::pair<int, std::string>>& records) {
    std::string contents = "1.002:0500^1.012:19.69^1.003:1|" + std::to_string(records.size());
    for (const auto& record : records) {
        contents += '~' + std::to_string(record.first) + "|1";
    }
    ByteWriter file;
    const auto append = [&file](int type, std::string fields) {
        const auto textEnd =
            fields.begin() + static_cast<std::ptrdiff_t>(std::min(fields.find(".999:"), fields.size()));
        for (const auto& [shown, separator] : {std::pair{'^', '\x1D'}, {'~', '\x1E'}, {'|', '\x1F'}}) {
            std::replace(fields.begin(), textEnd, shown, separator);
        }
        const std::string tag = std::to_string(type) + ".001:";
        file.text(tag)
            .text(QString::asprintf("%06zu\x1D", tag.size() + fields.size() + 8).toStdString())
            .text(fields)
            .u8(0x1C);
    };
    append(1, contents);
    for (const auto& [type, fields] : records) {
        if (type == 4) {
            file.u32(4 + fields.size()).text(fields);
        } else {
            append(type, fields);
        }
    }
    return file.finish();
}

Bytes exifWithOrientation(int orientation) {
    return ByteWriter()
        .text("Exif")
        .u16(0)
        .text("MM")
        .u16(42)
        .u32(8)
        .u16(1)
        .u16(274)
        .u16(3)
        .u32(1)
        .u16(orientation)
        .u16(0)
        .u32(0)
        .finish();
}

Bytes encodedByQt(const cv::Mat1b& pixels, const char* format) {
    QBuffer buffer;
    QImage(pixels.data, pixels.cols, pixels.rows, static_cast<qsizetype>(pixels.step), QImage::Format_Grayscale8)
        .save(&buffer, format, 100);
    return {buffer.data().begin(), buffer.data().end()};
}

Bytes runLengthBmp(cv::Size size, std::uint8_t bits, const Bytes& runs) {
    Bytes file(54);
    file[0] = 'B';
    file[1] = 'M';
    for (const auto& [offset, value] : std::map<int, int>{
             {10, 70}, {14, 40}, {18, size.width}, {22, size.height}, {26, 1}, {28, bits}, {30, 8 / bits}, {46, 4}}) {
        file[offset] = static_cast<std::uint8_t>(value);
    }
    return ByteWriter().bytes(file).u32(0).u32(0x0A0A0A00).u32(0x14141400).u32(0x1E1E1E00).bytes(runs).finish();
}

Bytes withExif(ByteView jpeg, ByteView exif) {
    return ByteWriter()
        .bytes(jpeg.first(2))
        .u16(0xFFE1)
        .u16(2 + exif.size())
        .bytes(exif)
        .bytes(jpeg.subspan(2))
        .finish();
}

std::vector<ParserUnderTest> parsersUnderTest() {
    return {{"images", imageSeeds, parseImageHeaders},
            {"wsq", [] { return std::vector{flatWsq(200), flatWsq(140, true)}; },
             [](ByteView file) { decodeIfSmall(readWsq(file)); }},
            {"ansi_nist", nistSeeds,
             [](ByteView file) {
                 std::ranges::for_each(readAnsiNistImages(file), decodeIfSmall);
                 placeAndWrite(readAnsiNistMarks(file));
             }},
            {"templates", templateSeeds, [](ByteView file) { placeAndWrite(readTemplate(file)); }},
            {"text", textSeeds, [](ByteView file) { placeAndWrite(readStoredMarks(file)); }}};
}

} // namespace ridgemark::testing
