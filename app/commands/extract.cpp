#include "app/commands/commands.h"
#include "app/drawing.h"
#include "app/exchange_options.h"
#include "app/options.h"
#include "app/output/console.h"
#include "app/output/json.h"
#include "app/output/output_files.h"
#include "app/output/stage_files.h"
#include "app/output/text.h"
#include "engine/io/message_text.h"
#include "engine/workflows/print_set.h"

#include <QJsonDocument>

#include <algorithm>
#include <memory>

namespace ridgemark {
namespace {

struct ExtractRequest {
    QString image;
    QString output;
    QString stages;
    std::optional<double> ppi;
    std::optional<int> index;
    std::optional<XytForm> xytForm;
    SearchRequestDetails search;
    unsigned threads = 0; ///< Any limit is met: one print takes one thread.
    bool json = false;
    bool force = false;
};

QJsonObject analysisJson(const Print& print, const Analysis& analysis) {
    const QJsonObject outcome =
        analysis.cannotAssess ? QJsonObject{{"status", "cannot_assess"}, {"reason", toJson(*analysis.cannotAssess)}}
                              : QJsonObject{{"status", "extracted"}};
    return merged(merged(outcome, toJson(print, analysis.working.scale)),
                  merged(toJson(analysis.marks), {{"pattern", keyOf(analysis.micropatterns.singular.pattern)}}));
}

QString analysisText(const Print& print, const Analysis& analysis) {
    QStringList lines{printSummary(print, analysis.working.scale)};
    if (analysis.cannotAssess) {
        lines.append(Cli::tr("Cannot assess the print. %1").arg(describe(*analysis.cannotAssess)));
        return lines.join('\n');
    }
    const Marks& marks = analysis.marks;
    lines.append(Cli::tr("Minutiae: %1 (endings: %2, bifurcations: %3)")
                     .arg(marks.minutiae.size())
                     .arg(std::ranges::count(marks.minutiae, MinutiaType::Ending, &Minutia::type))
                     .arg(std::ranges::count(marks.minutiae, MinutiaType::Bifurcation, &Minutia::type)));
    if (marks.cores.empty()) {
        lines.append(Cli::tr("Core: none"));
    } else {
        const Point core = marks.cores.front().position;
        lines.append(Cli::tr("Core: %1, %2").arg(decimals(core.x, 0), decimals(core.y, 0)));
    }
    return lines.join('\n');
}

int runExtract(const ExtractRequest& request, const Drawing* drawing) {
    const OutputFiles outputs({request.image}, request.force);
    outputs.check(request.output);
    const MarksFormat format = request.output.isEmpty() ? MarksFormat::Json : requiredMarksFormat(request.output);

    const Print print = openPrintAt(request.image, request.ppi, request.index);
    const Analysis analysis = analysePrint(print, ProgressBar().progress());

    if (!request.stages.isEmpty()) {
        writeStages(analysis, *drawing, request.stages, outputs);
    }
    const QJsonObject result = analysisJson(print, analysis);
    if (format != MarksFormat::Json && analysis.cannotAssess) {
        printWarning(Cli::tr("%1 was not written, since there are no minutiae.").arg(request.output));
    } else if (format != MarksFormat::Json) {
        outputs.write(request.output, exportMarks(request.output, print, analysis.working.scale, analysis.marks,
                                                  {request.xytForm.value_or(XytForm::Native), request.search}));
    } else if (!request.output.isEmpty()) {
        outputs.write(request.output, QJsonDocument(result).toJson());
    }
    if (request.json) {
        printJson(result);
    } else {
        printResult(analysisText(print, analysis));
    }
    return 0;
}

} // namespace

Command extractCommand(const Drawing* drawing) {
    const auto request = std::make_shared<ExtractRequest>();
    Command command{
        .name = "extract",
        .summary = Cli::tr("Find the minutiae and the core of a print"),
        .example = "ridgemark extract card.png -o card.json --stages stages",
        .options = {requiredPath("IMAGE", Cli::tr("The print"), request->image), jsonOption(request->json),
                    pathOption("-o,--output", "FILE",
                               Cli::tr("Write the minutiae: .iso, .ansi, .xyt, .csv, .json or .lffs"), request->output),
                    pathOption("--stages", "DIR", Cli::tr("Write a picture of every stage"), request->stages),
                    imageOption(request->index), xytOption(request->xytForm), forceOption(request->force),
                    threadsOption(request->threads),
                    ppiOption("--ppi", Cli::tr("The resolution of the image"), request->ppi)},
        .run = [request, drawing] { return runExtract(*request, drawing); },
        .draws = [request] { return !request->stages.isEmpty(); }};
    addSearchOptions(command.options, request->search);
    return command;
}

} // namespace ridgemark
