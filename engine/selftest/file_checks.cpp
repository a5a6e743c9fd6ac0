#include "engine/casework/storage/case_file.h"
#include "engine/casework/storage/stored_case.h"
#include "engine/core/angles.h"
#include "engine/formats/encode_image.h"
#include "engine/formats/image_formats.h"
#include "engine/formats/minutiae/marks_formats.h"
#include "engine/selftest/checks.h"
#include "engine/selftest/fixtures.h"
#include "engine/selftest/known_files.h"
#include "engine/workflows/exchange.h"

#include <opencv2/core.hpp>

namespace ridgemark {
namespace {

double errorOfKnownFile(std::string_view base64) {
    const std::string file = QByteArray::fromBase64(QByteArrayView(base64).toByteArray()).toStdString();
    const cv::Mat1b pixels = readStoredImages(bytesOf(file)).at(0).decode();
    double squares = 0;
    for (int y = 0; y < pixels.rows; ++y) {
        for (int x = 0; x < pixels.cols; ++x) {
            squares += std::pow(pixels(y, x) - std::round(128 + 90 * std::cos(2 * pi * (x + 2 * y) / 32)), 2);
        }
    }
    return std::sqrt(squares / static_cast<double>(pixels.total()));
}

double changeByWritingImage(LosslessFormat format) {
    cv::Mat pixels(17, 33, CV_16UC3);
    cv::RNG(1).fill(pixels, cv::RNG::UNIFORM, 0, 1 << 16);
    const Bytes file = encodeImage(pixels, format, workingPpi);
    return cv::norm(pixels, readStoredImages(file).at(0).decode(), cv::NORM_INF);
}

/// The farthest that a minutia, or a point 10 pixels along its direction, is from any that was read back.
double changeByWritingMinutiae(const QString& name) {
    const SyntheticImpression impression = loopImpression(1, 1);
    const Bytes file =
        exportMarks(name, printOfPixels(impression.image), {workingPpi, ScaleSource::Set}, impression.truth).bytes;
    const Marks read = placedOnImage(readStoredMarks(file).at(0), impression.image.size(), workingPpi);
    double farthest = 0;
    for (const Minutia& written : impression.truth.minutiae) {
        double nearest = HUGE_VAL;
        for (const Minutia& other : read.minutiae) {
            const Point turn = 10 * (directionOf(other.angle) - directionOf(written.angle));
            nearest = std::min(nearest, std::max(distance(written.position, other.position),
                                                 distance(written.position, other.position + turn)));
        }
        farthest = std::max(farthest, nearest);
    }
    return farthest;
}

/// The example of FIPS 180-4.
double wrongHashes() {
    const QByteArray published = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    return sha256Of({"", {'a', 'b', 'c'}}) == published ? 0 : 1;
}

double alterationsFound(bool altered) {
    StoredCase stored;
    const Print print = printOfPixels(cv::Mat1b(32, 32, 128));
    const std::vector<Change> changes{PutPrint{PrintId{1}, CasePrint{Role::Questioned, print}}};
    stored.record(nextEntry(stored.held, authorOf(stored.held, changes), "first", changes));
    if (altered) {
        stored.ledger.rows.front().entry.replace("first", "other");
    }
    const QTemporaryDir folder = scratchFolder();
    const CaseFile file = CaseFile::create(folder.filePath("selftest.ridgecase"), stored.ledger);
    return static_cast<double>(readCase(file.path()).alterations.size());
}

} // namespace

std::vector<Check> fileChecks() {
    return {{"wsq",
             {translatable("Engine", "WSQ: error against the encoded pattern (grey levels)")},
             {4.01, 4.03}, // NIST's dwsq gives 4.02.
             [] { return errorOfKnownFile(knownWsq); }},
            {"jpeg",
             {translatable("Engine", "JPEG: error against the encoded pattern (grey levels)")},
             {.most = 2},
             [] { return errorOfKnownFile(knownJpeg); }},
            {"jpeg2000",
             {translatable("Engine", "JPEG 2000: error against the encoded pattern (grey levels)")},
             {0, 0},
             [] { return errorOfKnownFile(knownJpeg2000); }},
            {"png",
             {translatable("Engine", "PNG: change on writing and reading (grey levels)")},
             {0, 0},
             [] { return changeByWritingImage(LosslessFormat::Png); }},
            {"tiff",
             {translatable("Engine", "TIFF: change on writing and reading (grey levels)")},
             {0, 0},
             [] { return changeByWritingImage(LosslessFormat::Tiff); }},
            {"iso_template",
             {translatable("Engine", "ISO template: change on writing and reading (px)")},
             {.most = 1},
             [] { return changeByWritingMinutiae("marks.iso"); }},
            {"ansi_template",
             {translatable("Engine", "ANSI template: change on writing and reading (px)")},
             {.most = 1},
             [] { return changeByWritingMinutiae("marks.ansi"); }},
            {"ansi_nist",
             {translatable("Engine", "ANSI/NIST: change on writing and reading (px)")},
             {.most = 1},
             [] { return changeByWritingMinutiae("marks.lffs"); }},
            {"sha256", {translatable("Engine", "SHA-256: wrong hashes of the published example")}, {0, 0}, wrongHashes},
            {"intact_case",
             {translatable("Engine", "Intact case: alterations found")},
             {0, 0},
             [] { return alterationsFound(false); }},
            {"altered_case", {translatable("Engine", "Altered case: alterations found")}, {.least = 1}, [] {
                 return alterationsFound(true);
             }}};
}

} // namespace ridgemark
