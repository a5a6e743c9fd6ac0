#include "engine/casework/examination/verification.h"

#include "engine/casework/examination/stages.h"
#include "engine/casework/print_place.h"

#include <algorithm>
#include <numeric>

namespace ridgemark {
namespace {

/// As it is now or, if it was taken out of the case, as it was last analysed. May be null.
const Print* lastStateOf(const Case& held, PrintId id) {
    if (const auto present = held.casework.prints.find(id); present != held.casework.prints.end()) {
        return &present->second.print;
    }
    const auto analysed = held.machineMarks.find(id);
    return analysed != held.machineMarks.end() ? &analysed->second.back()->print : nullptr;
}

std::vector<Point> pairedPlaces(const std::map<PairKey, PairDecision>& pairs, PrintPair prints, Role role,
                                const Marks& marks) {
    std::vector<Point> places;
    for (const auto& [key, decision] : pairs) {
        const Minutia* mark = findMark(marks.minutiae, inRole(key.marks(), role));
        if (key.prints == prints && decision.held() && mark != nullptr) {
            places.push_back(mark->position);
        }
    }
    return places;
}

/// Whoever set no region on a card shows by their pairs which finger they mean.
bool liesOn(const Print& other, const std::vector<Point>& places) {
    const cv::Rect2d region = placeOnImage(other);
    return 2 * std::ranges::count_if(places, [&](Point place) { return region.contains(place); }) >= std::ssize(places);
}

Point middleOfPlaces(const std::vector<Point>& places) {
    return std::accumulate(places.begin(), places.end(), Point()) / static_cast<double>(places.size());
}

bool isCounterpart(const Case& held, PrintPair ours, const Verification& verification, PrintPair theirs, Role role) {
    const PrintId id = inRole(ours, role);
    const Print* own = lastStateOf(held, id);
    const MarkedPrint& other = verification.prints.at(inRole(theirs, role));
    return own != nullptr && inTheSamePlace(*own, other.print) &&
           liesOn(*own, pairedPlaces(verification.pairs, theirs, role, other.marks)) &&
           (!held.casework.prints.contains(id) || other.print.region.empty() ||
            liesOn(other.print, pairedPlaces(held.casework.pairs, ours, role, markedPrint(held, id).marks)));
}

std::map<PrintPair, Conclusion> standingConclusions(const Verification& verification) {
    std::map<PrintPair, Conclusion> standing;
    for (const Conclusion& conclusion : verification.conclusions) {
        if (verification.covers(conclusion.prints)) {
            standing[conclusion.prints] = conclusion;
        }
    }
    return standing;
}

} // namespace

std::optional<OwnPrint> ownPrintFor(const Case& held, const Print& verifiers, Role role) {
    std::optional<OwnPrint> found;
    for (const auto& [id, ownRole] : held.everyPrint) {
        const Print* own = lastStateOf(held, id);
        if (ownRole == role && own != nullptr && ofOneImage(*own, verifiers)) {
            if (inTheSamePlace(*own, verifiers)) {
                return OwnPrint{id, true};
            }
            found = found.value_or(OwnPrint{id});
        }
    }
    return found;
}

std::optional<Conclusion> conclusionOf(const Verification& verification, PrintPair theirs) {
    const std::map<PrintPair, Conclusion> standing = standingConclusions(verification);
    return standing.contains(theirs) ? std::optional(standing.at(theirs)) : std::nullopt;
}

std::optional<PrintPair> verifiersPrints(const Case& held, const Verification& verification, PrintPair ours) {
    std::optional<Conclusion> best;
    for (const auto& [theirs, conclusion] : standingConclusions(verification)) {
        if ((!best || conclusion.opinion > best->opinion) &&
            isCounterpart(held, ours, verification, theirs, Role::Questioned) &&
            isCounterpart(held, ours, verification, theirs, Role::Known)) {
            best = conclusion;
        }
    }
    return best ? std::optional(best->prints) : std::nullopt;
}

bool pairsLieApart(const Case& held, PrintPair ours, const Verification& verification, PrintPair theirs) {
    // Two sets of true pairs are as far from each other on the one print as on the other, but for the skin's stretch.
    constexpr double slackMillimetres = 3;
    constexpr double mostStretch = 1.5;
    std::vector<double> gaps;
    for (const Role role : roles) {
        if (!held.casework.prints.contains(inRole(ours, role))) {
            return false;
        }
        const MarkedPrint own = markedPrint(held, inRole(ours, role));
        const std::vector<Point> first = pairedPlaces(held.casework.pairs, ours, role, own.marks);
        const std::vector<Point> second =
            pairedPlaces(verification.pairs, theirs, role, verification.prints.at(inRole(theirs, role)).marks);
        if (first.empty() || second.empty()) {
            return false;
        }
        gaps.push_back(own.scale.millimetres(distance(middleOfPlaces(first), middleOfPlaces(second))));
    }
    const auto [shorter, longer] = std::ranges::minmax(gaps);
    return longer > mostStretch * shorter + slackMillimetres;
}

std::vector<Conclusion> furtherConclusions(const Case& held, const Verification& verification) {
    std::map<PrintPair, Conclusion> standing = standingConclusions(verification);
    for (const PrintPair ours : comparedPrints(held)) {
        if (const std::optional<PrintPair> theirs = verifiersPrints(held, verification, ours)) {
            standing.erase(*theirs);
        }
    }
    std::vector<Conclusion> further;
    further.reserve(standing.size());
    for (const auto& [prints, conclusion] : standing) {
        further.push_back(conclusion);
    }
    return further;
}

} // namespace ridgemark
