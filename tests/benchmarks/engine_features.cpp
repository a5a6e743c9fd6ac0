#include "engine/formats/open_print.h"
#include "engine/workflows/compare_prints.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/measures.h"
#include "tests/benchmarks/sized_inputs.h"

#include <QFileInfo>

#include <opencv2/core/utility.hpp>

namespace ridgemark {
namespace {

void timeOpening(const QString& name, const QString& file) {
    reportFigure(name, medianMilliseconds([&] { static_cast<void>(openPrint(file, 0)); }), "ms");
}

} // namespace

void benchmarkEngine(const QStringList& arguments) {
    cv::setNumThreads(0);
    for (const QString& file : arguments) {
        timeOpening("Open " + QFileInfo(file).fileName(), file);
    }
    for (const int size : {1, 10}) {
        const SizedInputs inputs(size);
        for (const QString& file : inputs.formats()) {
            timeOpening(inputs.label("Open " + QFileInfo(file).suffix()), file);
        }
        const auto timed = [&](const char* feature, const auto& work) {
            reportFigure(inputs.label(feature), medianMilliseconds([&] { static_cast<void>(work()); }), "ms");
            return work();
        };
        forgetPeakMemory();
        const Print print = openPrint(inputs.questioned());
        const WorkingImage working = timed("Scale and working image", [&] { return makeWorkingImage(print); });
        const RidgeMaps ridges = timed("Normalise to binarise", [&] { return findRidges(working.grey); });
        timed("Thin, find and verify minutiae", [&] { return extractMinutiae(ridges); });
        timed("Micropatterns and cores", [&] { return findMicropatterns(working.grey, ridges); });
        const PreparedPrint questioned = timed("Image to prepared print", [&] { return preparePrint(print); });
        const PreparedPrint known = preparePrint(openPrint(inputs.known()));
        timed("Guided SOM", [&] { return comparePrints(questioned, known, {}); });
        timed("Guided SOM, traced", [&] { return comparePrints(questioned, known, {.recordTrace = true}); });
        timed("Classic SOM, traced",
              [&] { return comparePrints(questioned, known, {.method = Method::Classic, .recordTrace = true}); });
        reportPeakMemory(inputs.label("Engine"));
    }
}

} // namespace ridgemark
