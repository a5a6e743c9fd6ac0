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

constexpr double legendHeight = 84;

Pages::Picture markedPicture(const MarkedPrint& marked, const QString& caption) {
    return {[marked](QPainter& painter, const QRectF& frame) { paintMarked(painter, frame, marked); },
            Report::tr("%1. Minutiae: %L2.").arg(caption).arg(marked.marks.minutiae.size())};
}

QString imageText(const SourceImage& image) {
    const ImageEncoding& encoding = image.encoding;
    QStringList parts{QString::fromStdString(encoding.format),
                      QString::fromStdString(encoding.compression),
                      encoding.lossy ? Report::tr("lossy") : QString(),
                      Report::tr("%1 × %2 pixels").arg(image.pixels.cols).arg(image.pixels.rows),
                      Report::tr("%1 bits a sample").arg(encoding.bitsPerSample),
                      Report::tr("%L1 bytes").arg(image.file->bytes.size())};
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(", ");
}

void addPrint(Pages& pages, const StoredCase& stored, PrintId id, const CasePrint& print) {
    const MarkedPrint marked = markedPrint(stored.held, id);
    const PrintNotes notes = notesOf(stored.held, id);
    QStringList adjustments;
    for (const Adjustment& adjustment : print.print.adjustments) {
        adjustments.push_back(adjustmentText(adjustment));
    }
    std::vector<QStringList> facts{
        {Report::tr("Original"), displayName(print.print)},
        {Report::tr("SHA-256"), QString::fromLatin1(stored.ledger.digests.at(print.print.image->file))},
        {Report::tr("Image"), imageText(*print.print.image)},
        {Report::tr("Scale"), scaleText(marked.scale)},
        {Report::tr("Adjustments"), adjustments.empty() ? Report::tr("None") : adjustments.join("; ")}};
    for (const auto& [name, text] : noteFields()) {
        // The notes of a finished analysis are in its own section, unless they were changed afterwards.
        const Snapshot* snapshot = snapshotOf(stored.held, id);
        const bool elsewhere = snapshot != nullptr && text != &PrintNotes::item && snapshot->notes.*text == notes.*text;
        if (!(notes.*text).empty() && !elsewhere) {
            facts.push_back({name, QString::fromStdString(notes.*text)});
        }
    }
    if (print.derivation) {
        facts.push_back({Report::tr("Origin"), Report::tr("Made by the program from %1. It is not evidence.")
                                                   .arg(printName(stored.held, print.derivation->source))});
    }
    pages.heading((print.role == Role::Questioned ? Report::tr("%1: Questioned print") : Report::tr("%1: Known print"))
                      .arg(printName(stored.held, id)),
                  pages.pictureSide() + 180);
    pages.facts(facts);
    std::vector<Pages::Picture> pictures{
        {[marked](QPainter& painter, const QRectF& frame) { paintOriginal(painter, frame, marked); },
         (print.print.region.empty() ? Report::tr("%1, original")
                                     : Report::tr("%1, original, with the region outlined"))
             .arg(printName(stored.held, id))}};
    if (!adjustments.empty() || !print.print.region.empty()) {
        pictures.push_back({[marked](QPainter& painter, const QRectF& frame) { paintAdjusted(painter, frame, marked); },
                            (adjustments.empty() ? Report::tr("%1, the region") : Report::tr("%1, adjusted"))
                                .arg(printName(stored.held, id))});
    }
    pages.pictures(pictures);
}

void addAnalysis(Pages& pages, const Case& held, PrintId id, const Recorded<Snapshot>& recorded) {
    const Snapshot& snapshot = recorded.value;
    std::vector<QStringList> facts{
        {Report::tr("Value"), describe(snapshot.value)},
        {Report::tr("Finished"), stampOf(held.history.at(recorded.entry))},
        {Report::tr("Known prints"), snapshot.knownSeen
                                         ? Report::tr("A known print had been shown before the analysis was finished.")
                                         : Report::tr("None had been shown in this case.")}};
    for (const auto& [name, text] : noteFields()) {
        const std::string& note = snapshot.notes.*text;
        if (!note.empty() || text != &PrintNotes::remarks) {
            facts.push_back({name, note.empty() ? Report::tr("Unknown") : QString::fromStdString(note)});
        }
    }
    std::vector pictures{markedPicture(snapshot.marked, Report::tr("At the end of the analysis"))};
    if (held.casework.prints.contains(id)) {
        const MarkedPrint marked = markedPrint(held, id);
        const ChangesSinceAnalysis changes = changesSince(snapshot, marked.marks);
        facts.push_back({Report::tr("Since the analysis"), Report::tr("Minutiae added: %L1; changed: %L2; deleted: %L3")
                                                               .arg(changes.added.size())
                                                               .arg(changes.moved.size())
                                                               .arg(changes.deleted.size())});
        pictures.push_back(markedPicture(marked, Report::tr("Final marks")));
    } else {
        facts.push_back({Report::tr("Since the analysis"), Report::tr("The print was taken out of the case.")});
    }
    pages.heading(Report::tr("Analysis of %1").arg(printName(held, id)), 400);
    pages.facts(facts);
    pages.pictures(pictures);
    pages.strip(legendHeight, paintMarkLegend);
}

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

void addVerification(Pages& pages, const StoredCase& stored, const Verification& verification, const Entry& entry) {
    const Case& held = stored.held;
    pages.facts(
        {{Report::tr("Verifier"), QString::fromStdString(verification.examiner)},
         {Report::tr("Brought back"), stampOf(entry)},
         {Report::tr("Package's SHA-256"), QString::fromLatin1(stored.ledger.digests.at(verification.package))}});
    std::vector<QStringList> rows;
    std::set<std::pair<PrintId, PrintId>> pictured; // The examiner's print, and the verifier's.
    for (const auto& [id, theirs] : verification.analyses) {
        const std::optional<OwnPrint> own = ownPrintFor(held, theirs.marked.print, Role::Questioned);
        const Snapshot* ours = own && own->samePlace ? snapshotOf(held, own->id) : nullptr;
        rows.push_back({verifiersPrintName(held, theirs.marked.print, Role::Questioned),
                        ours != nullptr ? describe(ours->value) : QString(), describe(theirs.value),
                        ours != nullptr && ours->value != theirs.value ? Report::tr("The values differ.") : QString()});
        if (own && own->samePlace) {
            pictured.emplace(own->id, id);
        }
    }
    const auto opinionText = [](const Conclusion& conclusion) {
        return (describe(conclusion.opinion) + u'\n' + QString::fromStdString(conclusion.reason)).trimmed();
    };
    for (const PrintPair prints : comparedPrints(held)) {
        const std::optional<PrintPair> theirs = verifiersPrints(held, verification, prints);
        rows.push_back({pairName(held, prints), standingConclusion(held, prints),
                        theirs ? opinionText(*conclusionOf(verification, *theirs)) : QString(),
                        describeAgreement(held, verification, prints)});
        if (theirs) {
            pictured.emplace(prints.known, theirs->known);
        }
    }
    for (const Conclusion& further : furtherConclusions(held, verification)) {
        rows.push_back({verifiersPairName(held, verification, further.prints),
                        {},
                        opinionText(further),
                        Report::tr("Only the verifier compared these.")});
    }
    pages.table({{Report::tr("Prints")}, {Report::tr("Examiner")}, {Report::tr("Verifier")}, {Report::tr("Outcome")}},
                rows);
    for (const auto& [ours, theirs] : pictured) {
        if (held.casework.prints.contains(ours)) {
            const QString name = printName(held, ours);
            pages.pictures({markedPicture(markedPrint(held, ours), Report::tr("%1 by the examiner").arg(name)),
                            markedPicture(verification.prints.at(theirs), Report::tr("%1 by the verifier").arg(name))});
        }
    }
}

} // namespace

void addPrints(Pages& pages, const StoredCase& stored) {
    if (!stored.held.casework.prints.empty()) {
        pages.breakPage();
        pages.section(Report::tr("Prints"));
    }
    for (const Role role : roles) {
        for (const auto& [id, print] : stored.held.casework.prints) {
            if (print.role == role) {
                addPrint(pages, stored, id, print);
            }
        }
    }
}

void addAnalyses(Pages& pages, const Case& held) {
    if (!held.examination.snapshots.empty()) {
        pages.breakPage();
        pages.section(Report::tr("Analysis"));
    }
    for (const auto& [id, snapshot] : held.examination.snapshots) {
        addAnalysis(pages, held, id, snapshot);
    }
}

void addComparisons(Pages& pages, const Case& held) {
    std::set<PrintPair> worked;
    for (const auto& [key, decision] : held.casework.pairs) {
        worked.insert(key.prints);
    }
    for (const auto& [mark, note] : held.examination.unpaired) {
        worked.insert(mark.prints);
    }
    for (const auto& conclusion : held.examination.conclusions) {
        worked.insert(conclusion.value.prints);
    }
    if (!worked.empty()) {
        pages.breakPage();
        pages.section(Report::tr("Comparison and evaluation"));
    }
    for (const PrintPair prints : worked) {
        addComparison(pages, held, prints);
    }
}

void addVerifications(Pages& pages, const StoredCase& stored) {
    const Examination& examination = stored.held.examination;
    if (examination.packagesSent.empty()) {
        return;
    }
    pages.section(Report::tr("Blind verification"));
    pages.paragraph(Report::tr("A blind package holds the originals and their scale, and none of the examiner's work. "
                               "Packages made: %L1. Brought back: %L2.")
                        .arg(examination.packagesSent.size())
                        .arg(examination.verifications.size()));
    for (const auto& [verification, entry] : examination.verifications) {
        addVerification(pages, stored, *verification, stored.held.history.at(entry));
    }
}

} // namespace ridgemark
