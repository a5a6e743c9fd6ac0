#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/verification.h"
#include "engine/casework/examination/wording.h"
#include "ui/report/figures.h"
#include "ui/report/pages.h"
#include "ui/report/sections.h"

namespace ridgemark {
namespace {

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
