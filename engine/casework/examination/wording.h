#pragma once

#include "engine/casework/examination/case.h"

#include <QString>

// A case in the same words for the window, the command line and the report. All of it is plain text.
namespace ridgemark {

/// Q or K and the print's identifier, as in "Q1".
[[nodiscard]] QString printName(Role role, PrintId id);
[[nodiscard]] QString printName(const Case& held, PrintId id);
[[nodiscard]] QString pairName(const Case& held, PrintPair prints);

[[nodiscard]] QString describe(Opinion opinion);
[[nodiscard]] QString describe(ConclusionScale scale);
[[nodiscard]] QString describe(PrintValue value);
[[nodiscard]] QString describe(Unpaired note);
[[nodiscard]] QString describe(const Author& author);

struct NoteField {
    QString name;
    std::string PrintNotes::* text;
};

/// In the order in which they are shown, the item first and the remarks last.
[[nodiscard]] std::vector<NoteField> noteFields();

/// The examiner's last conclusion on two prints, or that there is none.
[[nodiscard]] QString standingConclusion(const Case& held, PrintPair prints);
/// A verifier's prints, in the case's own names.
[[nodiscard]] QString verifiersPrintName(const Case& held, const Print& verifiers, Role role);
[[nodiscard]] QString verifiersPairName(const Case& held, const Verification& verification, PrintPair theirs);
/// Whether the examiner and one of the case's verifiers say the same of two prints, and any other source that the
/// verifier found for the questioned one.
[[nodiscard]] QString describeAgreement(const Case& held, const Verification& verification, PrintPair prints);

[[nodiscard]] QString timeOf(const Entry& entry);
/// Says so if it was an undo or a redo.
[[nodiscard]] QString actionOf(const Entry& entry);
/// What its changes did; of many, only the last.
[[nodiscard]] QString detailOf(const Case& held, const Entry& entry);

} // namespace ridgemark
