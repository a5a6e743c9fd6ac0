#include "engine/casework/examination/wording.h"

#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/verification.h"
#include "engine/casework/print_place.h"
#include "engine/casework/print_wording.h"
#include "engine/io/message_text.h"

#include <QCoreApplication>
#include <QDate>
#include <QFileInfo>
#include <QStringList>

#include <algorithm>

namespace ridgemark {
namespace {

struct CaseText {
    Q_DECLARE_TR_FUNCTIONS(CaseText)
};

template <typename Enum>
QString chosenText(Enum value, const QStringList& texts) {
    return texts.at(static_cast<qsizetype>(value));
}

struct ChangeWording {
    const Case& held;

    [[nodiscard]] QString about(PrintId id, const QString& text) const {
        return CaseText::tr("%1: %2").arg(printName(held, id), text);
    }
    [[nodiscard]] QString about(PrintPair prints, const QString& text) const {
        return CaseText::tr("%1: %2").arg(pairName(held, prints), text);
    }
    template <typename Mark>
    static QString corrected(const QString& kind, const std::optional<Correction<Mark>>& correction) {
        if (!correction || (!correction->corrected && !correction->found)) {
            return CaseText::tr("%1 edit withdrawn").arg(kind);
        }
        const Point at = (correction->corrected ? correction->corrected : correction->found)->position;
        return (correction->corrected ? CaseText::tr("%1 at %2, %3") : CaseText::tr("%1 at %2, %3 deleted"))
            .arg(kind, QString::number(at.x, 'f', 0), QString::number(at.y, 'f', 0));
    }

    QString operator()(const Edit& edit) const { return std::visit(*this, edit); }
    QString operator()(const PutPrint& edit) const {
        return about(edit.print, edit.value
                                     ? QFileInfo(QString::fromStdString(edit.value->print.image->file->path)).fileName()
                                     : CaseText::tr("taken out of the case"));
    }
    QString operator()(const ChangePrint& edit) const {
        const Print& print = edit.value;
        const cv::Rect region = placeOnImage(print);
        QStringList parts{print.region.empty() ? CaseText::tr("whole image")
                                               : CaseText::tr("region of %1 × %2 at %3, %4")
                                                     .arg(region.width)
                                                     .arg(region.height)
                                                     .arg(region.x)
                                                     .arg(region.y)};
        if (print.scale) {
            parts.push_back(CaseText::tr("%L1 ppi").arg(print.scale->ppi));
        }
        for (const Adjustment& adjustment : print.adjustments) {
            parts.push_back(adjustmentText(adjustment));
        }
        return about(edit.print, parts.join("; "));
    }
    QString operator()(const CorrectMinutia& edit) const {
        return about(edit.print, edit.value && edit.value->corrected ? minutiaText(*edit.value->corrected)
                                                                     : corrected(CaseText::tr("minutia"), edit.value));
    }
    QString operator()(const CorrectSingularPoint& edit) const {
        return about(edit.print,
                     corrected(chosenText(edit.kind, {CaseText::tr("core"), CaseText::tr("delta")}), edit.value));
    }
    QString operator()(const ClearMachineMarks& edit) const {
        return about(edit.print, edit.value ? CaseText::tr("other machine marks set aside")
                                            : CaseText::tr("machine marks brought back"));
    }
    QString operator()(const DecidePair& edit) const {
        if (!edit.value) {
            return about(edit.pair.prints, CaseText::tr("pair withdrawn"));
        }
        return about(edit.pair.prints, edit.value->held() ? CaseText::tr("pair %1").arg(edit.value->number)
                                                          : CaseText::tr("pair rejected"));
    }
    QString operator()(const KeepMachineMarks& change) const {
        return about(change.print, CaseText::tr("minutiae found: %1").arg(change.value->marks.minutiae.size()));
    }
    QString operator()(const KeepRun& change) const { return pairName(held, change.value->prints); }
    QString operator()(const SetDetails& change) const { return QString::fromStdString(change.value.identifier); }
    QString operator()(const SetNotes& change) const { return about(change.print, CaseText::tr("notes")); }
    QString operator()(const SeeKnown& change) const { return printName(held, change.print); }
    QString operator()(const FinishAnalysis& change) const { return about(change.print, describe(change.value.value)); }
    QString operator()(const NoteUnpaired& change) const {
        return about(change.mark.prints, change.value ? describe(*change.value) : CaseText::tr("note withdrawn"));
    }
    QString operator()(const Conclude& change) const {
        return about(change.value.prints, describe(change.value.opinion));
    }
    QString operator()(const SendPackage& change) const { return QString::fromStdString(change.token); }
    QString operator()(const BeginPackage& change) const { return QString::fromStdString(change.token); }
    QString operator()(const ReceiveVerification& change) const {
        return QString::fromStdString(change.value->examiner);
    }
    QString operator()(const NoteAlterations& change) const {
        return CaseText::tr("alterations found: %1").arg(change.value.size());
    }
};

QString agreementOn(const Case& held, const Verification& verification, PrintPair prints) {
    const std::vector<Recorded<Conclusion>> ours = conclusionsOn(held, prints);
    const std::optional<PrintPair> counterpart = verifiersPrints(held, verification, prints);
    if (!counterpart) {
        return CaseText::tr("The verifier gave no conclusion on these prints.");
    }
    const std::optional<Conclusion> theirs = conclusionOf(verification, *counterpart);
    if (ours.empty()) {
        return CaseText::tr("Only the verifier gave a conclusion.");
    }
    if (ours.back().value.opinion != theirs->opinion) {
        return CaseText::tr("The conclusions differ.");
    }
    if (theirs->opinion > Opinion::Inconclusive && pairsLieApart(held, prints, verification, *counterpart)) {
        return CaseText::tr("The conclusions differ, since the two examiners' pairs lie in different places.");
    }
    // Once a package has come back, neither side's amendment may pass for blind agreement.
    const auto received = std::ranges::find(held.examination.verifications, verification.token,
                                            [](const auto& each) { return each.value->token; });
    const std::optional<PrintPair> atFirst = verifiersPrints(held, *received->value, prints);
    if ((!atFirst || conclusionOf(*received->value, *atFirst)->opinion != theirs->opinion) &&
        received->value->package->bytes != verification.package->bytes) {
        return CaseText::tr("The conclusions agree, but the verifier's was given after the package first came back.");
    }
    const auto blind =
        std::find_if(ours.rbegin(), ours.rend(), [&](const auto& each) { return each.entry < received->entry; });
    if (blind == ours.rend()) {
        return CaseText::tr("The conclusions agree, but the examiner concluded after the verification came back.");
    }
    return blind->value.opinion == theirs->opinion
               ? CaseText::tr("The conclusions agree.")
               : CaseText::tr("The conclusions differed, and agree since the examiner's amendment.");
}

} // namespace

QString printName(Role role, PrintId id) {
    return (role == Role::Known ? QStringLiteral("K%1") : QStringLiteral("Q%1")).arg(static_cast<std::uint32_t>(id));
}

QString printName(const Case& held, PrintId id) {
    const auto role = held.everyPrint.find(id);
    return printName(role != held.everyPrint.end() ? role->second : Role::Questioned, id);
}

QString pairName(const Case& held, PrintPair prints) {
    return CaseText::tr("%1 with %2").arg(printName(held, prints.questioned), printName(held, prints.known));
}

QString describe(Opinion opinion) {
    return chosenText(opinion, {CaseText::tr("Exclusion"), CaseText::tr("Support for different sources"),
                                CaseText::tr("Inconclusive"), CaseText::tr("Support for the same source"),
                                CaseText::tr("Identification")});
}

QString describe(ConclusionScale scale) {
    return chosenText(scale, {CaseText::tr("Three levels: exclusion, inconclusive, identification"),
                              CaseText::tr("Five levels: also support for either")});
}

QString describe(PrintValue value) {
    return chosenText(value, {CaseText::tr("Of value for identification"), CaseText::tr("Of value for exclusion only"),
                              CaseText::tr("Of no value")});
}

QString describe(Unpaired note) {
    return chosenText(note, {CaseText::tr("Difference"), CaseText::tr("Outside the area")});
}

QString describe(const Author& author) {
    const QString name = QString::fromStdString(author.name);
    const QString account = QString::fromStdString(author.account);
    return name.isEmpty() || account.isEmpty() ? name + account : CaseText::tr("%1 (%2)").arg(name, account);
}

std::vector<NoteField> noteFields() {
    return {{CaseText::tr("Item"), &PrintNotes::item},
            {CaseText::tr("Substrate"), &PrintNotes::substrate},
            {CaseText::tr("Development"), &PrintNotes::development},
            {CaseText::tr("Orientation"), &PrintNotes::orientation},
            {CaseText::tr("Pattern"), &PrintNotes::pattern},
            {CaseText::tr("Distortion"), &PrintNotes::distortion},
            {CaseText::tr("Remarks"), &PrintNotes::remarks}};
}

QString standingConclusion(const Case& held, PrintPair prints) {
    const std::vector<Recorded<Conclusion>> conclusions = conclusionsOn(held, prints);
    if (conclusions.empty()) {
        return CaseText::tr("None recorded");
    }
    QString opinion = describe(conclusions.back().value.opinion);
    if (conclusions.size() > 1) {
        opinion = CaseText::tr("%1 (amended)").arg(opinion);
    }
    return editsSinceConclusion(held, prints).empty() ? opinion
                                                      : CaseText::tr("%1; pairs or notes edited since").arg(opinion);
}

QString verifiersPrintName(const Case& held, const Print& verifiers, Role role) {
    const std::optional<OwnPrint> own = ownPrintFor(held, verifiers, role);
    if (!own) {
        QStringList source{QFileInfo(QString::fromStdString(verifiers.image->file->path)).fileName(),
                           describe(verifiers.image->name)};
        source.removeAll(QString());
        return CaseText::tr("another print (%1)").arg(source.join(", "));
    }
    const cv::Rect region = placeOnImage(verifiers);
    return own->samePlace ? printName(held, own->id)
                          : CaseText::tr("another part of %1's image (around %2, %3)")
                                .arg(printName(held, own->id))
                                .arg(region.x + region.width / 2)
                                .arg(region.y + region.height / 2);
}

QString verifiersPairName(const Case& held, const Verification& verification, PrintPair theirs) {
    return CaseText::tr("%1 with %2")
        .arg(verifiersPrintName(held, verification.prints.at(theirs.questioned).print, Role::Questioned),
             verifiersPrintName(held, verification.prints.at(theirs.known).print, Role::Known));
}

QString describeAgreement(const Case& held, const Verification& verification, PrintPair prints) {
    QStringList sentences{agreementOn(held, verification, prints)};
    for (const Conclusion& further : furtherConclusions(held, verification)) {
        const std::optional<OwnPrint> mark =
            ownPrintFor(held, verification.prints.at(further.prints.questioned).print, Role::Questioned);
        if (further.opinion > Opinion::Inconclusive && further.prints != verifiersPrints(held, verification, prints) &&
            mark && mark->id == prints.questioned) {
            sentences.push_back(
                CaseText::tr("The verifier concluded on %1: %2.")
                    .arg(verifiersPairName(held, verification, further.prints), describe(further.opinion)));
        }
    }
    return sentences.join(u' ');
}

QString timeOf(const Entry& entry) {
    constexpr qsizetype dateLength = 10;
    constexpr qsizetype beforeOffset = 19;
    const QString time = QString::fromStdString(entry.time);
    const QString date = QDate::fromString(time.left(dateLength), Qt::ISODate).toString(CaseText::tr("yyyy-MM-dd"));
    return date + time.left(beforeOffset).mid(dateLength).replace(u'T', u' ') + u' ' +
           time.mid(beforeOffset).replace(u'Z', "UTC");
}

QString actionOf(const Entry& entry) {
    return chosenText(entry.kind, {"%1", CaseText::tr("Undo: %1"), CaseText::tr("Redo: %1")})
        .arg(describeKept(QString::fromStdString(entry.text)));
}

QString detailOf(const Case& held, const Entry& entry) {
    constexpr std::size_t mostShown = 3;
    const std::size_t skipped = entry.changes.size() > mostShown ? entry.changes.size() - 1 : 0;
    QStringList parts;
    for (std::size_t index = skipped; index < entry.changes.size(); ++index) {
        parts.push_back(std::visit(ChangeWording{held}, entry.changes[index]));
    }
    const QString shown = parts.join("; ");
    // The rest of a finished analysis only anchors its marks.
    return skipped == 0 || std::holds_alternative<FinishAnalysis>(entry.changes.back())
               ? shown
               : CaseText::tr("%1, and %2 more changes").arg(shown, QString::number(skipped));
}

} // namespace ridgemark
