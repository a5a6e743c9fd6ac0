#include "app/command.h"
#include "app/output/csv.h"
#include "app/output/evaluation_report.h"
#include "app/output/json.h"
#include "app/output/text.h"
#include "engine/io/message_text.h"
#include "engine/workflows/wording/aligned_table.h"
#include "engine/workflows/wording/evaluation_text.h"

#include <algorithm>

namespace ridgemark {
namespace {

constexpr double strictFalseAcceptRate = 0.001;
constexpr std::size_t mostCurvePoints{1000};

QString percentage(double share) {
    return Cli::tr("%1%").arg(decimals(100 * share, 2));
}

QJsonObject ratesJson(const ConfusionMatrix& matrix) {
    return {{"threshold", matrix.threshold}, {"far", matrix.falseAcceptRate()}, {"frr", matrix.falseRejectRate()}};
}

QJsonObject confusionJson(const ConfusionMatrix& matrix) {
    return {{"true_accepts", static_cast<qint64>(matrix.trueAccepts)},
            {"false_rejects", static_cast<qint64>(matrix.falseRejects)},
            {"false_accepts", static_cast<qint64>(matrix.falseAccepts)},
            {"true_rejects", static_cast<qint64>(matrix.trueRejects)}};
}

/// Points evenly spread along the curve, with both of its ends.
QJsonArray curveJson(const std::vector<ConfusionMatrix>& curve) {
    const std::size_t count = std::min(curve.size(), mostCurvePoints);
    QJsonArray points;
    for (std::size_t point = 0; point < count; ++point) {
        points.append(ratesJson(curve[point * (curve.size() - 1) / (count - 1)]));
    }
    return points;
}

QString confusionText(const ConfusionMatrix& matrix) {
    return Cli::tr("At threshold %1: FAR %2, FRR %3")
               .arg(decimals(matrix.threshold, 4), percentage(matrix.falseAcceptRate()),
                    percentage(matrix.falseRejectRate())) +
           '\n' + textTable(confusionRows(matrix));
}

EvaluationReport reportRates(const std::optional<ErrorRates>& rates, std::optional<double> threshold) {
    if (!rates) {
        return {describe(lackOfPairs()), {{"eer", QJsonValue()}}};
    }
    const ConfusionMatrix equal = rates->atEqualError();
    const ConfusionMatrix strict = rates->atFalseAcceptRate(strictFalseAcceptRate);
    const ConfusionMatrix chosen = threshold ? rates->at(*threshold) : equal;
    const QStringList lines{
        Cli::tr("EER: %1 at threshold %2").arg(percentage(equal.meanErrorRate()), decimals(equal.threshold, 4)),
        Cli::tr("FNMR at FMR 0.1%: %1").arg(percentage(strict.falseRejectRate())), QString(), confusionText(chosen)};
    return {lines.join('\n'), merged(ratesJson(chosen), {{"eer", equal.meanErrorRate()},
                                                         {"eer_threshold", equal.threshold},
                                                         {"fnmr_at_fmr_0_1_percent", strict.falseRejectRate()},
                                                         {"confusion", confusionJson(chosen)},
                                                         {"curve", curveJson(rates->curve())}})};
}

} // namespace

EvaluationReport reportPairs(const PairEvaluation& evaluation, std::optional<double> threshold) {
    const qint64 mated = std::ranges::count_if(evaluation.pairs, &ProtocolPair::mated, &ScoredPair::prints);
    const qint64 nonMated = std::ssize(evaluation.pairs) - mated;
    const qint64 unassessed =
        std::ranges::count_if(evaluation.pairs, [](const ScoredPair& pair) { return !pair.score; });
    QStringList lines{Cli::tr("Pairs: %1 of the same finger, %2 of different fingers").arg(mated).arg(nonMated)};
    if (unassessed > 0) {
        lines.append(Cli::tr("Pairs that cannot be assessed, and score 0: %1").arg(unassessed));
    }
    const EvaluationReport rates = reportRates(evaluation.errorRates(), threshold);
    lines.append(rates.text);
    return {
        lines.join('\n'),
        merged(rates.json, {{"mated_pairs", mated}, {"non_mated_pairs", nonMated}, {"unassessed_pairs", unassessed}})};
}

QByteArray scoresCsv(const PairEvaluation& evaluation, const QStringList& names) {
    QByteArray csv = "a,b,score\n";
    for (const ScoredPair& pair : evaluation.pairs) {
        const QStringList cells{csvText(names[static_cast<qsizetype>(pair.prints.questioned)]),
                                csvText(names[static_cast<qsizetype>(pair.prints.known)]),
                                csvNumber(pair.score.value_or(0))};
        csv += cells.join(',').toUtf8() + '\n';
    }
    return csv;
}

} // namespace ridgemark
