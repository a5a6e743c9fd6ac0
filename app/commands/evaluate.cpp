#include "app/commands/commands.h"
#include "app/drawing.h"
#include "app/options.h"
#include "app/output/console.h"
#include "app/output/evaluation_report.h"
#include "app/output/json.h"
#include "app/output/output_files.h"
#include "engine/core/error.h"
#include "engine/io/message_text.h"

#include <array>
#include <memory>

namespace ridgemark {
namespace {

struct ProtocolName {
    const char* name;
    std::optional<Protocol> pairs; ///< Empty for known transforms.
};

constexpr std::array protocolNames{ProtocolName{"all", Protocol::All}, ProtocolName{"fvc", Protocol::Fvc},
                                   ProtocolName{"known-transforms", std::nullopt}};

struct EvaluateRequest {
    QString folder;
    ProtocolName protocol = protocolNames.front();
    CompareOptions options;
    std::optional<double> threshold;
    std::optional<double> ppi;
    QString scores;
    QString plot;
    unsigned threads = 0;
    bool lvq = false;
    bool sweep = false;
    bool json = false;
    bool force = false;

    void check() const {
        options.classic.check();
        if (sweep && protocol.pairs) {
            throw Error(ErrorKind::Usage, {translatable("Engine", "--sweep needs --protocol known-transforms.")});
        }
        if (lvq && (protocol.pairs != Protocol::All || threshold || !scores.isEmpty() || !plot.isEmpty())) {
            throw Error(ErrorKind::Usage,
                        {translatable("Engine", "--method lvq names fingers and scores no pairs, so it takes no "
                                                "--protocol, --threshold, --scores or --plot.")});
        }
        if (!plot.isEmpty() && (!protocol.pairs || !plot.endsWith(".png", Qt::CaseInsensitive) || plot == scores)) {
            throw Error(ErrorKind::Usage,
                        {translatable("Engine", "--plot needs a .png name of its own, and --protocol all or fvc.")});
        }
        if (threshold && !protocol.pairs) {
            throw Error(ErrorKind::Usage, {translatable("Engine", "--threshold needs --protocol all or fvc.")});
        }
    }
};

/// Warns of each print that cannot be assessed, and lists them.
QJsonArray reportUnassessed(const std::vector<std::optional<Message>>& reasons, const QStringList& names) {
    QJsonArray unassessed;
    for (qsizetype print = 0; print < names.size(); ++print) {
        if (const std::optional<Message>& reason = reasons[print]) {
            printWarning(Cli::tr("Cannot assess %1. %2").arg(names[print], describe(*reason)));
            unassessed.append(QJsonObject{{"file", names[print]}, {"reason", toJson(*reason)}});
        }
    }
    return unassessed;
}

QByteArray plotPng(const PairEvaluation& evaluation, const EvaluateRequest& request, const Drawing& drawing) {
    const std::optional<ErrorRates> rates = evaluation.errorRates();
    if (!rates) {
        throw Error(ErrorKind::Usage,
                    {translatable("Engine", "There is nothing to plot without pairs of both kinds.")});
    }
    return drawing.errorPlotsPng(*rates, request.threshold);
}

int runEvaluate(const EvaluateRequest& request, const Drawing* drawing) {
    request.check();
    const PrintSet set{imagesIn(request.folder), request.ppi};
    const OutputFiles outputs(set.files, request.force);
    outputs.check(request.scores);
    outputs.check(request.plot);
    const QStringList names = set.names();

    if (request.lvq) {
        const LvqEvaluation evaluation = evaluateLvq(set, {.threads = request.threads}, ProgressBar().progress());
        const QJsonArray unassessed = reportUnassessed(evaluation.cannotAssess, names);
        const EvaluationReport report = reportLvq(evaluation);
        if (request.json) {
            printJson(
                merged(report.json, {{"method", lvqName}, {"prints", names.size()}, {"cannot_assess", unassessed}}));
        } else {
            printResult(Cli::tr("Method: %1").arg(lvqName) + '\n' + report.text);
        }
        return 0;
    }

    const auto deliver = [&](const auto& evaluation, const EvaluationReport& report) {
        const QJsonArray unassessed = reportUnassessed(evaluation.cannotAssess, names);
        if (!request.scores.isEmpty()) {
            outputs.write(request.scores, scoresCsv(evaluation, names));
        }
        if (request.json) {
            printJson(
                merged(merged(report.json, toJson(request.options)),
                       {{"protocol", request.protocol.name}, {"prints", names.size()}, {"cannot_assess", unassessed}}));
        } else {
            printResult(Cli::tr("Method: %1").arg(keyOf(request.options.method)) + '\n' + report.text);
        }
    };
    if (request.protocol.pairs) {
        const PairEvaluation evaluation =
            evaluatePairs(set, *request.protocol.pairs, request.options, request.threads, ProgressBar().progress());
        deliver(evaluation, reportPairs(evaluation, request.threshold));
        if (!request.plot.isEmpty()) {
            outputs.write(request.plot, plotPng(evaluation, request, *drawing));
        }
    } else {
        const TransformEvaluation evaluation =
            evaluateTransforms(set, request.options, request.sweep, request.threads, ProgressBar().progress());
        deliver(evaluation, reportTransforms(evaluation, names));
    }
    return 0;
}

} // namespace

Command evaluateCommand(const Drawing* drawing) {
    const auto request = std::make_shared<EvaluateRequest>();
    QStringList protocols;
    for (const ProtocolName& protocol : protocolNames) {
        protocols.append(protocol.name);
    }
    Command command{
        .name = "evaluate",
        .summary = Cli::tr("Measure a method's errors on a folder of prints"),
        .example = "ridgemark evaluate prints --protocol fvc --scores scores.csv",
        .options = {requiredPath("DIR", Cli::tr("Images named FINGER_IMPRESSION"), request->folder),
                    choiceOption("--protocol", Cli::tr("What to compare"), protocols,
                                 [request](qsizetype place) { request->protocol = protocolNames[place]; }),
                    numberOption("--threshold", Cli::tr("The confusion matrix's threshold (default: at equal error)"),
                                 request->threshold),
                    flagOption("--sweep", Cli::tr("With known transforms, also vary L and a"), request->sweep),
                    jsonOption(request->json),
                    pathOption("--scores", "OUT.csv", Cli::tr("Write every score"), request->scores),
                    pathOption("--plot", "OUT.png", Cli::tr("Draw the FAR, FRR and DET curves"), request->plot),
                    forceOption(request->force), threadsOption(request->threads),
                    ppiOption("--ppi", Cli::tr("The resolution of all the images"), request->ppi)},
        .run = [request, drawing] { return runEvaluate(*request, drawing); },
        .draws = [request] { return !request->plot.isEmpty(); }};
    addMatcherOptions(command.options, request->options, &request->lvq);
    return command;
}

} // namespace ridgemark
