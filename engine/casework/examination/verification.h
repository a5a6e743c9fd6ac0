#pragma once

#include "engine/casework/examination/case.h"

// A verifier chooses their own regions on a card or photograph, so a print's identifier says nothing about which finger
// they mean. Their work is laid beside the examiner's by its place on the image.
namespace ridgemark {

/// The case's print that the verifier's is, or failing that, one of the same image.
struct OwnPrint {
    PrintId id{};
    bool samePlace = false;
};

[[nodiscard]] std::optional<OwnPrint> ownPrintFor(const Case& held, const Print& verifiers, Role role);

/// The verifier's last word on two of their prints.
[[nodiscard]] std::optional<Conclusion> conclusionOf(const Verification& verification, PrintPair theirs);

/// The verifier's prints that are these of the case. A conclusion on a whole card is about its likeliest finger, so of
/// several, this gives the two with the conclusion nearest to an identification.
[[nodiscard]] std::optional<PrintPair> verifiersPrints(const Case& held, const Verification& verification,
                                                       PrintPair ours);

/// Whether the two examiners' pairs cannot both be right, as when they lie on different fingers of a card.
[[nodiscard]] bool pairsLieApart(const Case& held, PrintPair ours, const Verification& verification, PrintPair theirs);

/// The verifier's standing conclusions that answer none of the examiner's comparisons.
[[nodiscard]] std::vector<Conclusion> furtherConclusions(const Case& held, const Verification& verification);

} // namespace ridgemark
