#include "engine/casework/pairs.h"

#include <algorithm>
#include <set>

namespace ridgemark {

std::vector<DecidedPair> decidedPairs(const Casework& casework, PrintPair prints) {
    std::vector<DecidedPair> pairs;
    for (const auto& [key, decision] : casework.pairs) {
        if (key.prints == prints) {
            pairs.push_back({key.marks(), decision});
        }
    }
    std::ranges::stable_sort(
        pairs, {}, [](const DecidedPair& pair) { return std::pair(!pair.decision.held(), pair.decision.number); });
    return pairs;
}

std::vector<Edit> editsToPair(const Casework& casework, PrintPair prints, MarkPair marks, PairVerdict verdict) {
    std::vector<Edit> edits;
    std::set<int> taken;
    for (const auto& [other, decision] : decidedPairs(casework, prints)) {
        if (!decision.held()) {
            continue;
        }
        if (other == marks) {
            return {};
        }
        if (other.questioned == marks.questioned || other.known == marks.known) {
            edits.emplace_back(DecidePair{pairKey(prints, other), std::nullopt});
        } else {
            taken.insert(decision.number);
        }
    }
    int number = 1;
    while (taken.contains(number)) {
        ++number;
    }
    edits.emplace_back(DecidePair{pairKey(prints, marks), PairDecision{verdict, number}});
    return edits;
}

std::vector<Edit> editsToRenumber(const Casework& casework, PrintPair prints, MarkPair marks, int number) {
    const int earlier = casework.pairs.at(pairKey(prints, marks)).number;
    std::vector<Edit> edits;
    for (auto [other, decision] : decidedPairs(casework, prints)) {
        if (number != earlier && decision.held() && (other == marks || decision.number == number)) {
            decision.number = other == marks ? number : earlier;
            edits.emplace_back(DecidePair{pairKey(prints, other), decision});
        }
    }
    return edits;
}

std::vector<Edit> editsToUnpair(const Casework& casework, PrintId print, std::optional<MarkId> mark) {
    const auto concerns = [&](PrintId onPrint, MarkId id) { return onPrint == print && mark.value_or(id) == id; };
    std::vector<Edit> edits;
    for (const auto& [key, decision] : casework.pairs) {
        if (concerns(key.prints.questioned, key.questionedMark) || concerns(key.prints.known, key.knownMark)) {
            edits.emplace_back(DecidePair{key, std::nullopt});
        }
    }
    return edits;
}

} // namespace ridgemark
