#include "app/command.h"
#include "app/output/csv.h"
#include "app/output/evaluation_report.h"
#include "app/output/json.h"
#include "app/output/text.h"
#include "engine/workflows/wording/aligned_table.h"

namespace ridgemark {
namespace {

QJsonObject summaryJson(const Registrations& runs) {
    const std::optional<RegistrationSummary> summary = summarise(runs);
    if (!summary) {
        return {{"mean_rmse", QJsonValue()}};
    }
    return {{"mean_rmse", summary->rmse.mean},
            {"rmse_deviation", summary->rmse.deviation},
            {"mean_similarity", summary->similarity.mean},
            {"similarity_deviation", summary->similarity.deviation}};
}

QJsonObject transformJson(const Registrations& runs, const QStringList& names) {
    QJsonArray prints;
    for (qsizetype print = 0; print < names.size(); ++print) {
        const std::optional<Registration>& run = runs[print];
        prints.append(QJsonObject{{"file", names[print]},
                                  {"rmse", run ? QJsonValue(run->rmse) : QJsonValue()},
                                  {"similarity", run ? QJsonValue(run->similarity) : QJsonValue()},
                                  {"points", static_cast<qint64>(run ? run->points : 0)}});
    }
    return merged(summaryJson(runs), {{"prints", prints}});
}

QStringList runCells(const std::optional<Registration>& run) {
    if (!run) {
        return {"-", "-", "0"};
    }
    return {decimals(run->rmse, 3), decimals(run->similarity, 3), QString::number(run->points)};
}

QStringList summaryCells(const Registrations& runs, double Statistic::* figure) {
    const std::optional<RegistrationSummary> summary = summarise(runs);
    if (!summary) {
        return {"-", "-"};
    }
    return {decimals(summary->rmse.*figure, 3), decimals(summary->similarity.*figure, 3)};
}

QString transformsTable(const TransformEvaluation& evaluation, const QStringList& names) {
    std::vector<QStringList> rows{{Cli::tr("Print"), Cli::tr("Affine-1 RMSE"), Cli::tr("Similarity"), Cli::tr("Points"),
                                   Cli::tr("Affine-2 RMSE"), Cli::tr("Similarity"), Cli::tr("Points")}};
    for (qsizetype print = 0; print < names.size(); ++print) {
        rows.push_back(QStringList{names[print]} + runCells(evaluation.affine1[print]) +
                       runCells(evaluation.affine2[print]));
    }
    const auto addSummary = [&](const QString& title, double Statistic::* figure) {
        rows.push_back(QStringList{title} + summaryCells(evaluation.affine1, figure) + QStringList{QString()} +
                       summaryCells(evaluation.affine2, figure));
    };
    addSummary(Cli::tr("Mean"), &Statistic::mean);
    addSummary(Cli::tr("Deviation"), &Statistic::deviation);
    return textTable(rows);
}

void addSweep(EvaluationReport& report, const char* key, const char* symbol, const std::vector<SweepPoint>& sweep) {
    if (sweep.empty()) {
        return;
    }
    std::vector<QStringList> rows{{symbol, Cli::tr("Affine-1 RMSE"), Cli::tr("Similarity")}};
    QJsonArray points;
    for (const SweepPoint& point : sweep) {
        rows.push_back(QStringList{decimals(point.value, 3)} + summaryCells(point.runs, &Statistic::mean));
        points.append(merged(summaryJson(point.runs), {{"value", point.value}}));
    }
    report.text += "\n\n" + textTable(rows);
    report.json[key] = points;
}

} // namespace

EvaluationReport reportTransforms(const TransformEvaluation& evaluation, const QStringList& names) {
    EvaluationReport report{
        transformsTable(evaluation, names),
        {{"affine1", transformJson(evaluation.affine1, names)}, {"affine2", transformJson(evaluation.affine2, names)}}};
    addSweep(report, "learning_rate_sweep", "L", evaluation.learningRates);
    addSweep(report, "neighbourhood_decay_sweep", "a", evaluation.neighbourhoodDecays);
    return report;
}

QByteArray scoresCsv(const TransformEvaluation& evaluation, const QStringList& names) {
    QByteArray csv = "file,affine1_rmse,affine1_similarity,affine2_rmse,affine2_similarity\n";
    for (qsizetype print = 0; print < names.size(); ++print) {
        QStringList cells{csvText(names[print])};
        for (const std::optional<Registration>& run : {evaluation.affine1[print], evaluation.affine2[print]}) {
            cells << (run ? csvNumber(run->rmse) : QString()) << (run ? csvNumber(run->similarity) : QString());
        }
        csv += cells.join(',').toUtf8() + '\n';
    }
    return csv;
}

} // namespace ridgemark
