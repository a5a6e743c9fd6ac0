#pragma once

#include "engine/casework/edits.h"

// The examiner's pairs between two prints, and the edits that keep them one to one and numbered.
namespace ridgemark {

struct DecidedPair {
    MarkPair marks{};
    PairDecision decision{};

    bool operator==(const DecidedPair&) const = default;
};

/// In the order of their numbers, with the rejected ones last.
[[nodiscard]] std::vector<DecidedPair> decidedPairs(const Casework& casework, PrintPair prints);

/// Holds two marks to be one feature, under the lowest free number, and breaks any other pair of either mark.
/// Anchor both marks first.
[[nodiscard]] std::vector<Edit> editsToPair(const Casework& casework, PrintPair prints, MarkPair marks,
                                            PairVerdict verdict);

/// Gives a held pair another number. A pair that had that number takes the old one.
[[nodiscard]] std::vector<Edit> editsToRenumber(const Casework& casework, PrintPair prints, MarkPair marks, int number);

/// Withdraws every decision about a minutia or, given none, about any of the print's. Apply these before it goes.
[[nodiscard]] std::vector<Edit> editsToUnpair(const Casework& casework, PrintId print, std::optional<MarkId> mark = {});

} // namespace ridgemark
