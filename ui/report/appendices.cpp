#include "engine/casework/examination/wording.h"
#include "engine/io/message_text.h"
#include "engine/workflows/wording/comparison_text.h"
#include "ui/report/figures.h"
#include "ui/report/pages.h"
#include "ui/report/sections.h"

namespace ridgemark {
namespace {

QString methodText(const CompareOptions& options) {
    if (options.method == Method::Classic) {
        const ClassicOptions& classic = options.classic;
        return Report::tr("Classic SOM. Seed %1, %L2 iterations in epochs of %L3, learning rate %L4, neighbourhood "
                          "decay %L5, input width %L6, patch radius %L7.")
            .arg(classic.seed)
            .arg(classic.iterations)
            .arg(classic.epochLength)
            .arg(classic.learningRate)
            .arg(classic.neighbourhoodDecay)
            .arg(classic.inputWidth)
            .arg(classic.patchRadius);
    }
    QStringList parts{Report::tr("Guided SOM.")};
    if (!options.guided.pinned.empty()) {
        parts.push_back(Report::tr("Helped by pinned pairs: %L1.").arg(options.guided.pinned.size()));
    }
    if (options.guided.tryMirrored) {
        parts.push_back(Report::tr("The mirror image was tried too."));
    }
    return parts.join(u' ');
}

QString resultText(const Comparison& comparison) {
    QStringList lines;
    if (comparison.cannotAssess) {
        lines.push_back(Report::tr("Cannot assess. %1").arg(describe(*comparison.cannotAssess)));
    } else {
        lines << Report::tr("Score %L1").arg(comparison.match.score, 0, 'f', 4) << findingsText(comparison).join("; ")
              << cautionOnPairs(comparison);
        lines.removeAll(QString());
    }
    if (const std::optional<ScorePlacement>& placement = comparison.placement) {
        lines << againstDifferentFingers(*placement) << againstSameFinger(*placement) << referenceSource(*placement);
    }
    for (const Message& warning : comparison.warnings) {
        lines.push_back(describe(warning));
    }
    return lines.join(u'\n');
}

} // namespace

void addMachineResults(Pages& pages, const Case& held) {
    pages.breakPage();
    pages.section(Report::tr("Appendix A: the machine's results"));
    if (held.runs.empty()) {
        pages.paragraph(Report::tr("The machine compared no prints."));
        return;
    }
    pages.paragraph(Report::tr("Every run is listed, with the result that it gave at the time. None is a conclusion."));
    std::vector<QStringList> rows;
    for (const auto& [run, index] : held.runs) {
        const Entry& entry = held.history.at(index);
        rows.push_back({QString::number(entry.number), pairName(held, run->prints),
                        methodText(run->comparison.options) + u'\n' +
                            Report::tr("Version %1").arg(QString::fromStdString(entry.version)),
                        resultText(run->comparison)});
    }
    pages.table({{Report::tr("Entry"), 0.5},
                 {Report::tr("Prints"), 0.9},
                 {Report::tr("Method"), 1.9},
                 {Report::tr("Result"), 3.6}},
                rows);
    for (const auto& [run, index] : held.runs) {
        if (run == latestRun(held, run->prints) && !run->comparison.match.pairs.empty()) {
            pages.plate(Report::tr("The machine's last run on %1 (entry %2)")
                            .arg(pairName(held, run->prints), QString::number(held.history.at(index).number)),
                        chartSize,
                        [kept = run](QPainter& painter, const QRectF&) { paintChart(painter, machinesChart(*kept)); });
        }
    }
}

void addHistory(Pages& pages, const Case& held) {
    pages.section(Report::tr("Appendix B: history"));
    std::vector<QStringList> rows;
    rows.reserve(held.history.size());
    for (const Entry& entry : held.history) {
        rows.push_back({QString::number(entry.number), timeOf(entry), describe(entry.author), actionOf(entry),
                        detailOf(held, entry)});
    }
    pages.table({{Report::tr("Entry"), 0.55},
                 {Report::tr("Time"), 1.9},
                 {Report::tr("Who"), 1.4},
                 {Report::tr("Action"), 1.4},
                 {Report::tr("Detail"), 2.9}},
                rows);
}

} // namespace ridgemark
