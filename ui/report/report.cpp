#include "ui/report/report.h"

#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/verification.h"
#include "engine/casework/examination/wording.h"
#include "engine/core/version.h"
#include "engine/io/message_text.h"
#include "ui/document/print_text.h"
#include "ui/report/pages.h"
#include "ui/report/sections.h"

#include <QPainter>

namespace ridgemark {
namespace {

QString stated(const std::string& text) {
    return text.empty() ? Report::tr("Not stated") : QString::fromStdString(text);
}

QString programName() {
    return QStringLiteral("Ridgemark %1").arg(QString::fromStdString(std::string(version())));
}

void addIdentifiers(Pages& pages, const StoredCase& stored) {
    const CaseDetails details = stored.held.examination.details.value_or(CaseDetails{});
    pages.facts({{Report::tr("Case"), stated(details.identifier)},
                 {Report::tr("Laboratory"), stated(details.laboratory)},
                 {Report::tr("Examiner"), stated(details.examiner)},
                 {Report::tr("Report made"), timeOf(nextEntry({}, {}, {}, {}))},
                 {Report::tr("Software"), programName()},
                 {Report::tr("History"), Report::tr("Entries: %L1 (Appendix B)").arg(stored.held.history.size())},
                 {Report::tr("Last entry's hash"), QString::fromLatin1(stored.ledger.head())}});
    if (!stored.alterations.empty()) {
        pages.warning(Report::tr("This case has been altered outside Ridgemark. Do not rely on this report."));
    }
    for (const Message& alteration : stored.alterations) {
        pages.warning(describe(alteration));
    }
}

void addItems(Pages& pages, const Case& held) {
    std::vector<QStringList> rows;
    rows.reserve(held.casework.prints.size());
    for (const auto& [id, print] : held.casework.prints) {
        rows.push_back(
            {printName(held, id), roleName(print.role), stated(notesOf(held, id).item), displayName(print.print)});
    }
    pages.section(Report::tr("Items"));
    pages.table(
        {{Report::tr("Print"), 0.6}, {Report::tr("Role"), 1.3}, {Report::tr("Item"), 2.2}, {Report::tr("Image"), 3}},
        rows);
}

QString byVerifier(const Verification& verification, const QString& finding) {
    return stated(verification.examiner) + u'\n' + finding;
}

void addSummary(Pages& pages, const Case& held) {
    pages.section(Report::tr("Conclusions"));
    std::vector<QStringList> rows;
    for (const PrintPair prints : comparedPrints(held)) {
        QStringList verified;
        for (const auto& verification : held.examination.verifications) {
            verified.push_back(byVerifier(*verification.value, describeAgreement(held, *verification.value, prints)));
        }
        const std::vector<Recorded<Conclusion>> conclusions = conclusionsOn(held, prints);
        rows.push_back({pairName(held, prints), standingConclusion(held, prints),
                        conclusions.empty() ? QString() : QString::fromStdString(conclusions.back().value.reason),
                        verified.empty() ? Report::tr("Not verified") : verified.join(u'\n')});
    }
    for (const auto& [verification, entry] : held.examination.verifications) {
        for (const Conclusion& further : furtherConclusions(held, *verification)) {
            rows.push_back({verifiersPairName(held, *verification, further.prints),
                            Report::tr("Not compared"),
                            {},
                            byVerifier(*verification, describe(further.opinion))});
        }
    }
    for (const auto& [id, snapshot] : held.examination.snapshots) {
        if (snapshot.value.value == PrintValue::None) {
            rows.push_back({printName(held, id), describe(PrintValue::None)});
        }
    }
    if (rows.empty()) {
        pages.paragraph(Report::tr("No prints have been compared."));
    } else {
        pages.table({{Report::tr("Prints"), 1.4},
                     {Report::tr("Examiner's conclusion"), 1.7},
                     {Report::tr("Reason"), 2},
                     {Report::tr("Blind verification"), 1.7}},
                    rows);
    }
    if (const std::optional<CaseDetails>& details = held.examination.details) {
        QStringList levels;
        for (const Opinion opinion : opinionsOf(details->scale)) {
            levels.push_back(describe(opinion));
        }
        pages.paragraph(Report::tr("The laboratory's scale: %1.").arg(levels.join("; ")));
    }
    pages.strip(96, [](QPainter& painter, const QRectF& frame) {
        for (double x = frame.left(); const QString& name : {Report::tr("Examiner's signature"), Report::tr("Date")}) {
            const QLineF line(x, frame.bottom() - 24, x + frame.width() * 0.45, frame.bottom() - 24);
            painter.setPen(QPen(Qt::black, 0.6));
            painter.drawLine(line);
            painter.drawText(line.p1() + QPointF(0, 16), name);
            x += frame.width() * 0.55;
        }
    });
}

void addLimits(Pages& pages) {
    pages.section(Report::tr("Method and limits"));
    pages.paragraph(Report::tr("A conclusion is the examiner's opinion. Ridgemark supports ACE-V practice (analysis, "
                               "comparison, evaluation and verification) and draws no conclusion itself. It has not "
                               "been certified or validated for casework."));
    pages.paragraph(Report::tr("The machine's scores in Appendix A are not probabilities. Its reference pairs come "
                               "from other prints, and its minutiae come from enhanced images, in which ridges can be "
                               "invented."));
    pages.paragraph(Report::tr("Images are stored here without lossy compression, at 8 bits a sample. Originals above "
                               "25 megapixels and adjusted images above 12 are reduced, and charts are resampled. "
                               "Use the scale bars: nothing is printed at life size. Positions are in pixels of the "
                               "original, from its top left corner."));
    pages.paragraph(Report::tr("Each entry of the history is hashed with the one before it, so the hash above fixes "
                               "the whole record as this report saw it. Names and times are those that the computer "
                               "gave, and are not authenticated."));
    const char* english =
        QT_TRANSLATE_NOOP("Report", "This report's fixed wording was translated from English by a language model.");
    if (const QString translated = Report::tr(english); translated != english) {
        pages.paragraph(translated);
    }
}

} // namespace

QString stampOf(const Entry& entry) {
    return Report::tr("%1, %2, entry %3").arg(timeOf(entry), describe(entry.author), QString::number(entry.number));
}

QByteArray makeReport(const StoredCase& stored, QPageSize::PageSizeId paper, const Progress& progress) {
    const Case& held = stored.held;
    const QString title = held.examination.details ? Report::tr("Friction ridge examination report")
                                                   : Report::tr("Friction ridge comparison report");
    Pages pages(paper);
    pages.title(title);
    addIdentifiers(pages, stored);
    addItems(pages, held);
    addSummary(pages, held);
    addLimits(pages);
    addPrints(pages, stored);
    addAnalyses(pages, held);
    addComparisons(pages, held);
    addVerifications(pages, stored);
    addMachineResults(pages, held);
    addHistory(pages, held);

    const std::string identifier = held.examination.details.value_or(CaseDetails{}).identifier;
    const QString header =
        identifier.empty() ? Report::tr("No case identifier") : Report::tr("Case %1").arg(stated(identifier));
    const QString footer = stored.alterations.empty()
                               ? Report::tr("%1 · record %2").arg(programName(), stored.ledger.head().left(16))
                               : Report::tr("%1 · ALTERED CASE").arg(programName());
    return pages.finish(title, header, footer, progress);
}

} // namespace ridgemark
