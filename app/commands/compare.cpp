#include "app/commands/commands.h"
#include "app/drawing.h"
#include "app/exchange_options.h"
#include "app/options.h"
#include "app/output/console.h"
#include "app/output/json.h"
#include "app/output/output_files.h"
#include "app/output/text.h"
#include "engine/casework/examination/stages.h"
#include "engine/casework/storage/packed_trace.h"
#include "engine/core/parallel.h"
#include "engine/io/message_text.h"
#include "engine/workflows/print_set.h"
#include "engine/workflows/wording/comparison_text.h"

#include <QJsonDocument>

#include <array>
#include <memory>

namespace ridgemark {
namespace {

/// What the options say about one of the two prints.
struct SideRequest {
    std::optional<int> image;
    QString minutiae;
    std::optional<int> view;
};

struct CompareRequest {
    QString questioned;
    QString known;
    PairResolutions ppi;
    std::array<SideRequest, 2> sides;
    std::optional<int> image; ///< For a side that has no choice of its own.
    std::optional<XytForm> xytForm;
    CompareOptions options;
    QString chart;
    QString report;
    bool letter = false;
    QString trace;
    unsigned threads = 0;
    bool json = false;
    bool force = false;
};

struct ComparedPrint : AnalysedPrint {
    Scale scale{};
    PreparedPrint prepared{};
};

/// The questioned print and the known one.
using ComparedPrints = std::array<ComparedPrint, 2>;

Comparison analyseAndCompare(ComparedPrints& prints, const CompareRequest& request) {
    ProgressBar bar;
    const Progress progress = bar.progress();
    forEachIndex(prints.size(), request.threads, progress.part(0, 0.5), [&](std::size_t place) {
        ComparedPrint& side = prints[place];
        const SideRequest& wanted = request.sides[place];
        Analysis analysis = analyseMinutiae(side.print);
        side.scale = analysis.working.scale;
        side.marks = wanted.minutiae.isEmpty()
                         ? analysis.marks
                         : importMarks(wanted.minutiae, side.print, side.scale, {wanted.view, request.xytForm});
        side.prepared = preparePrint(analysis, side.marks);
        if (!request.chart.isEmpty()) {
            side.analysis = std::move(analysis);
        }
    });
    CompareOptions options = request.options;
    options.recordTrace = !request.trace.isEmpty();
    return comparePrints(prints[0].prepared, prints[1].prepared, options, progress.part(0.5, 1));
}

QJsonObject comparedPrintJson(const ComparedPrint& side) {
    QJsonObject object = toJson(side.print, side.scale);
    if (side.prepared.cannotAssess) {
        object["reason"] = toJson(*side.prepared.cannotAssess);
    }
    return object;
}

QString comparisonText(const ComparedPrints& prints, const Comparison& comparison) {
    QStringList lines{Cli::tr("Questioned: %1").arg(printSummary(prints[0].print, prints[0].scale)),
                      Cli::tr("Known: %1").arg(printSummary(prints[1].print, prints[1].scale)),
                      Cli::tr("Method: %1").arg(keyOf(comparison.options.method))};
    if (comparison.cannotAssess) {
        const bool onlyKnown = prints[1].prepared.cannotAssess && !prints[0].prepared.cannotAssess;
        lines.append((onlyKnown ? Cli::tr("Cannot assess the known print. %1")
                                : Cli::tr("Cannot assess the questioned print. %1"))
                         .arg(describe(*comparison.cannotAssess)));
    } else {
        const Match& match = comparison.match;
        lines.append(Cli::tr("Score: %1").arg(decimals(match.score, 4)));
        lines << findingsText(comparison) << cautionOnPairs(comparison);
        lines.removeAll(QString());
        if (const std::optional<ScorePlacement>& placement = comparison.placement) {
            lines.append(
                {againstDifferentFingers(*placement), againstSameFinger(*placement), referenceSource(*placement)});
        }
    }
    return lines.join('\n');
}

/// What the window would have recorded of the same comparison.
StoredCase caseOfComparison(const ComparedPrints& prints, const Comparison& comparison) {
    StoredCase stored;
    const auto record = [&](const QString& text, const std::vector<Change>& changes) {
        stored.record(nextEntry(stored.held, authorOf(stored.held, changes), text.toStdString(), changes));
    };
    const PrintPair ids{PrintId{1}, PrintId{2}};
    for (const auto& [role, id] : {std::pair{Role::Questioned, ids.questioned}, {Role::Known, ids.known}}) {
        const ComparedPrint& side = prints.at(static_cast<std::size_t>(role));
        const MachineMarks found{side.print, side.scale, side.marks};
        record(translatable("Engine", "Open Print"),
               {PutPrint{id, CasePrint{role, found.print}},
                KeepMachineMarks{id, std::make_shared<const MachineMarks>(found)}});
    }
    record(translatable("Engine", "Compare"), {KeepRun{keepRun(ids, markedPrint(stored.held, ids.questioned),
                                                               markedPrint(stored.held, ids.known), comparison)}});
    return stored;
}

int runCompare(const CompareRequest& request, const Drawing* drawing) {
    request.options.classic.check();
    const auto& [a, b] = request.sides;
    const OutputFiles outputs({request.questioned, request.known, a.minutiae, b.minutiae}, request.force);
    outputs.check(request.trace);
    outputs.check(request.report);
    outputs.check(request.chart);
    if (!request.chart.isEmpty()) {
        drawing->checkChartName(request.chart);
    }

    ComparedPrints prints{
        ComparedPrint{{openPrintAt(request.questioned, request.ppi.a(), a.image ? a.image : request.image)}},
        ComparedPrint{{openPrintAt(request.known, request.ppi.b(), b.image ? b.image : request.image)}}};
    const Comparison comparison = analyseAndCompare(prints, request);
    for (const Message& warning : comparison.warnings) {
        printWarning(describe(warning));
    }

    const QJsonObject result =
        merged(toJson(comparison), {{"a", comparedPrintJson(prints[0])}, {"b", comparedPrintJson(prints[1])}});
    if (!request.trace.isEmpty()) {
        const QJsonObject traced = merged(result, toJson(comparison.match.trace.value_or(Trace{})));
        outputs.write(request.trace, QJsonDocument(traced).toJson(QJsonDocument::Compact) + '\n');
    }
    if (!request.chart.isEmpty()) {
        outputs.write(request.chart, drawing->chart(request.chart, prints[0], prints[1], comparison.match));
    }
    if (!request.report.isEmpty()) {
        outputs.write(request.report, drawing->report(caseOfComparison(prints, comparison), request.letter, {}));
    }
    if (request.json) {
        printJson(result);
    } else {
        printResult(comparisonText(prints, comparison));
    }
    return 0;
}

} // namespace

Command compareCommand(const Drawing* drawing) {
    const auto request = std::make_shared<CompareRequest>();
    Command command{
        .name = "compare",
        .summary = Cli::tr("Compare a questioned print with a known one"),
        .example = "ridgemark compare mark.png card.png --ppi-a 1000 --json",
        .options = {requiredPath("A", Cli::tr("The questioned print"), request->questioned),
                    requiredPath("B", Cli::tr("The known print"), request->known), jsonOption(request->json),
                    pathOption("--chart", "OUT.png", Cli::tr("Draw both prints with their pairs, as PNG, SVG or PDF"),
                               request->chart),
                    pathOption("--report", "OUT.pdf", Cli::tr("Write a report"), request->report),
                    paperOption(request->letter),
                    pathOption("--trace", "OUT.json", Cli::tr("Write every step of the run"), request->trace),
                    forceOption(request->force), threadsOption(request->threads)},
        .run = [request, drawing] { return runCompare(*request, drawing); },
        .draws = [request] { return !request->chart.isEmpty() || !request->report.isEmpty(); }};
    auto& [a, b] = request->sides;
    command.options.insert(
        command.options.end(),
        {indexOption("--image", Cli::tr("Which image of both files to take"), request->image),
         indexOption("--image-a", Cli::tr("Which image of A to take"), a.image),
         indexOption("--image-b", Cli::tr("Which image of B to take"), b.image),
         pathOption("--minutiae-a", "FILE", Cli::tr("Take the minutiae of A from this file"), a.minutiae),
         pathOption("--minutiae-b", "FILE", Cli::tr("Take the minutiae of B from this file"), b.minutiae),
         indexOption("--view-a", Cli::tr("Which set of minutiae in that file to take for A"), a.view),
         indexOption("--view-b", Cli::tr("Which set of minutiae in that file to take for B"), b.view),
         xytOption(request->xytForm)});
    addResolutionOptions(command.options, request->ppi);
    addMatcherOptions(command.options, request->options);
    return command;
}

} // namespace ridgemark
