#include "engine/workflows/calibrate.h"

#include "app/commands/commands.h"
#include "app/options.h"
#include "app/output/calibration_sources.h"
#include "app/output/console.h"
#include "app/output/output_files.h"
#include "app/output/text.h"
#include "engine/workflows/print_set.h"
#include "engine/workflows/wording/aligned_table.h"

#include <array>
#include <memory>

namespace ridgemark {
namespace {

struct CalibrateRequest {
    QStringList folders;
    QString source;
    QString weights;
    QString tables;
    unsigned threads = 0;
    bool force = false;
};

QString leftOutTable(const std::vector<LeftOutFolder>& folders) {
    using Figures = std::array<double, 4>;
    std::vector<QStringList> rows{{Cli::tr("Left out"), Cli::tr("EER %"), Cli::tr("FNMR % at FMR 0.1%"),
                                   Cli::tr("% placed in top 1%"), Cli::tr("% placed in top 0.1%")}};
    const auto addRow = [&](const QString& name, const Figures& figures) {
        rows.push_back({name});
        for (const double figure : figures) {
            rows.back().append(decimals(100 * figure, 2));
        }
    };
    Figures means{};
    for (const LeftOutFolder& folder : folders) {
        const Figures figures{folder.errors.atEqualError().meanErrorRate(),
                              folder.errors.atFalseAcceptRate(0.001).falseRejectRate(), folder.inTopPercent,
                              folder.inTopPermille};
        addRow(folder.name, figures);
        for (std::size_t column = 0; column < means.size(); ++column) {
            means[column] += figures[column] / static_cast<double>(folders.size());
        }
    }
    addRow(Cli::tr("Mean"), means);
    return textTable(rows);
}

int runCalibrate(const CalibrateRequest& request) {
    QStringList images;
    for (const QString& folder : request.folders) {
        images.append(imagesIn(folder));
    }
    const OutputFiles outputs(images, request.force);
    outputs.check(request.weights);
    outputs.check(request.tables);
    Calibration calibration = calibrate(request.folders, request.threads, ProgressBar().progress());
    if (!request.source.isEmpty()) {
        calibration.tables.source = request.source.toStdString();
    }
    if (!request.weights.isEmpty()) {
        outputs.write(request.weights, weightsSource(calibration.weights));
    }
    if (!request.tables.isEmpty()) {
        outputs.write(request.tables, tablesSource(calibration.tables));
    }
    printResult(leftOutTable(calibration.leftOut));
    return 0;
}

} // namespace

Command calibrateCommand() {
    const auto request = std::make_shared<CalibrateRequest>();
    return {.name = "calibrate",
            .summary = Cli::tr("Refit the guided SOM's weights and rebuild the score's reference tables"),
            .example = "ridgemark calibrate sensor-1 sensor-2 sensor-3 --tables shipped_reference.cpp",
            .options = {requiredPaths("DIR", Cli::tr("Folders of images named FINGER_IMPRESSION"), request->folders),
                        pathOption("--source", "NAME",
                                   Cli::tr("What results call these prints (default: the folders' names)"),
                                   request->source),
                        pathOption("--weights", "OUT.cpp", Cli::tr("Write the weights as source"), request->weights),
                        pathOption("--tables", "OUT.cpp", Cli::tr("Write the tables as source"), request->tables),
                        forceOption(request->force), threadsOption(request->threads)},
            .run = [request] { return runCalibrate(*request); }};
}

} // namespace ridgemark
