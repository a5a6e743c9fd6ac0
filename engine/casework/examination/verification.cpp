#include "engine/casework/examination/verification.h"

#include "engine/casework/examination/stages.h"

#include <algorithm>
#include <cstring>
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

/// Whoever set no region on a card shows by their pairs which finger they mean.
bool pairsLieOn(const Print& other, const std::map<PairKey, PairDecision>& pairs, PrintPair prints, Role role,
                const Marks& marks) {
    const cv::Rect2d region = placeOnImage(other);
    int inside = 0;
    for (const auto& [key, decision] : pairs) {
        const Minutia* mark = findMark(marks.minutiae, inRole(key.marks(), role));
        if (key.prints == prints && decision.held() && mark != nullptr) {
            inside += region.contains(mark->position) ? 1 : -1;
        }
    }
    return inside >= 0;
}

bool isCounterpart(const Case& held, PrintPair ours, const Verification& verification, PrintPair theirs, Role role) {
    const PrintId id = inRole(ours, role);
    const Print* own = lastStateOf(held, id);
    const MarkedPrint& other = verification.prints.at(inRole(theirs, role));
    return own != nullptr && inTheSamePlace(*own, other.print) &&
           pairsLieOn(*own, verification.pairs, theirs, role, other.marks) &&
           (!held.casework.prints.contains(id) || other.print.region.empty() ||
            pairsLieOn(other.print, held.casework.pairs, ours, role, markedPrint(held, id).marks));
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

bool ofOneImage(const Print& a, const Print& b) {
    const cv::Mat& first = a.image->pixels;
    const cv::Mat& second = b.image->pixels;
    bool same = first.size() == second.size() && first.type() == second.type();
    for (int row = 0; same && first.data != second.data && row < first.rows; ++row) {
        same = std::memcmp(first.ptr(row), second.ptr(row), first.cols * first.elemSize()) == 0;
    }
    return same;
}

cv::Rect placeOnImage(const Print& print) {
    cv::Rect bounds;
    for (const Point corner : print.region) {
        bounds |= cv::Rect(cvRound(corner.x), cvRound(corner.y), 1, 1);
    }
    const cv::Rect whole({}, print.image->pixels.size());
    return print.region.empty() ? whole : bounds & whole;
}

bool inTheSamePlace(const Print& a, const Print& b) {
    const cv::Rect first = placeOnImage(a);
    const cv::Rect second = placeOnImage(b);
    return 2 * (first & second).area() >= std::min(first.area(), second.area()) && ofOneImage(a, b);
}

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
