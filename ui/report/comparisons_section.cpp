#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/verification.h"
#include "engine/casework/examination/wording.h"
#include "ui/document/print_text.h"
#include "ui/report/figures.h"
#include "ui/report/pages.h"
#include "ui/report/sections.h"

#include <QPainter>

namespace ridgemark {
namespace {

void addFeatures(Pages& pages, const Case& held, PrintPair prints, const MarkedPrint& questioned,
                 const MarkedPrint& known, const std::vector<ChartPair>& pairs) {
    std::vector<QStringList> rows;
    for (const ChartPair& pair : pairs) {
        const PairVerdict verdict = held.casework.pairs.at({prints, pair.questioned.id, pair.known.id}).verdict;
        rows.push_back({pair.label, minutiaText(pair.questioned), minutiaText(pair.known),
                        verdict == PairVerdict::Made ? Report::tr("Paired by the examiner")
                                                     : Report::tr("Machine's pair, accepted")});
    }
    for (const auto& [minutia, note] : unpairedMarks(held, prints, Role::Questioned, questioned.marks)) {
        rows.push_back({{}, minutiaText(minutia), {}, describe(note)});
    }
    for (const auto& [minutia, note] : unpairedMarks(held, prints, Role::Known, known.marks)) {
        rows.push_back({{}, {}, minutiaText(minutia), describe(note)});
    }
    if (!rows.empty()) {
        pages.table({{Report::tr("Pair"), 0.3},
                     {printName(held, prints.questioned), 1.2},
                     {printName(held, prints.known), 1.2},
                     {Report::tr("Finding")}},
                    rows);
    }
}

void addComparison(Pages& pages, const Case& held, PrintPair prints) {
    pages.heading(pairName(held, prints));
    std::vector<QStringList> facts;
    for (const auto& [conclusion, entry] : conclusionsOn(held, prints)) {
        QStringList lines{describe(conclusion.opinion), QString::fromStdString(conclusion.reason),
                          stampOf(held.history.at(entry))};
        lines.removeAll(QString());
        facts.push_back({facts.empty() ? Report::tr("Conclusion") : Report::tr("Amended to"), lines.join(u'\n')});
    }
    QStringList later;
    for (const std::int64_t number : editsSinceConclusion(held, prints)) {
        later.push_back(QString::number(number));
    }
    if (!later.empty()) {
        facts.push_back({Report::tr("Edited since"),
                         Report::tr("The pairs and notes below were changed after the conclusion, in these entries: %1")
                             .arg(later.join(", "))});
    }
    pages.facts(facts.empty() ? std::vector<QStringList>{{Report::tr("Conclusion"), standingConclusion(held, prints)}}
                              : facts);
    if (!held.casework.prints.contains(prints.questioned) || !held.casework.prints.contains(prints.known)) {
        pages.paragraph(Report::tr("One of these prints was later taken out of the case."));
        return;
    }
    const MarkedPrint questioned = markedPrint(held, prints.questioned);
    const MarkedPrint known = markedPrint(held, prints.known);
    const std::vector<ChartPair> pairs = heldPairs(held.casework.pairs, prints, questioned.marks, known.marks);
    addFeatures(pages, held, prints, questioned, known, pairs);
    if (!pairs.empty()) {
        pages.plate(
            Report::tr("Chart of %1").arg(pairName(held, prints)), chartSize,
            [=](QPainter& painter, const QRectF&) { paintChart(painter, examinersChart(questioned, known, pairs)); });
    }
}

} // namespace

void addComparisons(Pages& pages, const Case& held) {
    const std::set<PrintPair> worked = examinedPrints(held);
    if (!worked.empty()) {
        pages.breakPage();
        pages.section(Report::tr("Comparison and evaluation"));
    }
    for (const PrintPair prints : worked) {
        addComparison(pages, held, prints);
    }
}

} // namespace ridgemark
