#include "engine/casework/storage/case_file.h"
#include "engine/formats/open_print.h"
#include "engine/workflows/examples.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measures.h"
#include "tests/support/sample_case.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <algorithm>

namespace ridgemark {
void benchmarkCaseOpening(const QStringList& /*arguments*/) {
    constexpr std::uint32_t prints = 100;
    constexpr std::uint32_t edits = 10'000;
    const cv::Mat pixels = makeExample(Example::SameFinger).known.image->pixels;
    StoredCase stored;
    for (std::uint32_t number = 0; number < prints; ++number) {
        cv::Mat distinct = pixels.clone();
        distinct.at<std::uint8_t>(0, 0) = static_cast<std::uint8_t>(number);
        const Print print = makePrint(distinct, QStringLiteral("%1.png").arg(number), workingPpi);
        testing::act(stored, "Open Print", {PutPrint{PrintId{number}, CasePrint{Role::Known, print}}});
        testing::analyse(stored, PrintId{number});
    }
    const auto edit = [&](std::uint32_t number) {
        const Minutia minutia{MarkId{number % 61}, {number / 31.0, number / 29.0}, number / 1e4};
        testing::act(stored, "Move Minutia",
                     {CorrectMinutia{PrintId{number % prints}, minutia.id, Correction<Minutia>{minutia, minutia}}});
    };
    for (std::uint32_t number = 0; number < edits; ++number) {
        edit(number);
    }
    const QTemporaryDir folder;
    const QString path = folder.filePath("large.ridgecase");
    CaseFile file = CaseFile::create(path, stored.ledger);
    reportFigure(QStringLiteral("100 prints of %1 x %2 pixels and 10,000 edits").arg(pixels.cols).arg(pixels.rows),
                 static_cast<double>(QFileInfo(path).size()) / 1e6, "MB");
    reportFigure("Open, check and decode", medianMilliseconds([&] { stored = readCase(path); }), "ms");
    reportFigure("Write one more edit", medianMilliseconds([&] {
                     edit(edits);
                     file.write(stored.ledger);
                 }),
                 "ms");
}

} // namespace ridgemark
