#include "engine/casework/corrections.h"

#include <algorithm>
#include <tuple>

namespace ridgemark {
namespace {

// How far two analyses may place one feature apart: a ridge period for a minutia, and three for a core or delta.
constexpr double minutiaReachMillimetres = 0.46;
constexpr double coreReachMillimetres = 3 * minutiaReachMillimetres;

constexpr std::uint32_t firstAddedId = 1U << 30U;
/// Moves a machine mark's identifier clear of one that a correction holds, and of those of the machine's other marks.
constexpr std::uint32_t renumberingStride = 1U << 20U;

template <typename Mark>
using CorrectionMap = std::map<MarkId, Correction<Mark>>;

/// Each place that a correction speaks for overrules one mark at most, closest first, so that a neighbour survives.
template <typename Mark>
std::vector<bool> overruledMarks(const std::vector<Mark>& machine, const CorrectionMap<Mark>& corrections,
                                 double reach) {
    std::vector<Point> places;
    for (const auto& [id, correction] : corrections) {
        if (correction.found) {
            places.push_back(correction.found->position);
        }
        if (correction.claimed) {
            places.push_back(*correction.claimed);
        }
    }
    std::vector<std::tuple<double, std::size_t, std::size_t>> candidates;
    for (std::size_t place = 0; place < places.size(); ++place) {
        for (std::size_t mark = 0; mark < machine.size(); ++mark) {
            if (const double apart = distance(places[place], machine[mark].position); apart <= reach) {
                candidates.emplace_back(apart, place, mark);
            }
        }
    }
    std::ranges::sort(candidates);
    std::vector<bool> used(places.size());
    std::vector<bool> overruled(machine.size());
    for (const auto& [apart, place, mark] : candidates) {
        if (!used[place] && !overruled[mark]) {
            used[place] = true;
            overruled[mark] = true;
        }
    }
    return overruled;
}

template <typename Mark>
std::vector<Mark> correctedMarks(const std::vector<Mark>& machine, const CorrectionMap<Mark>& corrections,
                                 double reach) {
    std::vector<Mark> marks;
    for (const auto& [id, correction] : corrections) {
        if (correction.corrected) {
            marks.push_back(*correction.corrected);
        }
    }
    const std::vector<bool> overruled = overruledMarks(machine, corrections, reach);
    for (std::size_t index = 0; index < machine.size(); ++index) {
        if (!overruled[index]) {
            Mark& mark = marks.emplace_back(machine[index]);
            while (corrections.contains(mark.id)) {
                mark.id = MarkId{static_cast<std::uint32_t>(mark.id) + renumberingStride};
            }
        }
    }
    return marks;
}

template <typename Mark>
Correction<Mark> correctionOf(const std::vector<Mark>& machine, const CorrectionMap<Mark>& corrections, double reach,
                              MarkId id, std::optional<Mark> wanted) {
    Correction<Mark> correction;
    std::optional<Mark> current;
    if (const auto earlier = corrections.find(id); earlier != corrections.end()) {
        correction = earlier->second;
        current = correction.corrected;
    } else {
        const std::vector<Mark> marks = correctedMarks(machine, corrections, reach);
        if (const auto mark = std::ranges::find(marks, id, &Mark::id); mark != marks.end()) {
            correction.found = current = *mark;
        }
    }
    if (wanted) {
        wanted->id = id;
        wanted->origin = current && isSameFinding(*current, *wanted) ? current->origin : MarkOrigin::Examiner;
        const auto isNear = [&](Point place) { return distance(place, wanted->position) <= reach; };
        if (!correction.claimed || !isNear(*correction.claimed)) {
            const bool vacant = std::ranges::none_of(machine, isNear, &Mark::position);
            correction.claimed = vacant ? std::optional(wanted->position) : std::nullopt;
        }
    }
    correction.corrected = wanted;
    return correction;
}

} // namespace

MarkId Corrections::unusedId() const {
    const auto after = [](const auto& corrections) {
        return corrections.empty() ? 0U : static_cast<std::uint32_t>(corrections.rbegin()->first) + 1;
    };
    return MarkId{std::max({firstAddedId, after(minutiae), after(cores), after(deltas)})};
}

bool isSameFinding(const Minutia& a, const Minutia& b) {
    return a.position == b.position && a.angle == b.angle && a.type == b.type;
}

bool isSameFinding(const SingularPoint& a, const SingularPoint& b) {
    return a.position == b.position;
}

Marks finalMarks(const Marks& machine, const Corrections& corrections, const Scale& scale) {
    const Marks none;
    const Marks& kept = corrections.machineMarksCleared ? none : machine;
    return {correctedMarks(kept.minutiae, corrections.minutiae, scale.pixels(minutiaReachMillimetres)),
            correctedMarks(kept.cores, corrections.cores, scale.pixels(coreReachMillimetres)),
            correctedMarks(kept.deltas, corrections.deltas, scale.pixels(coreReachMillimetres))};
}

Correction<Minutia> minutiaCorrection(const Marks& machine, const Corrections& corrections, const Scale& scale,
                                      MarkId id, std::optional<Minutia> wanted) {
    return correctionOf(machine.minutiae, corrections.minutiae, scale.pixels(minutiaReachMillimetres), id, wanted);
}

Correction<SingularPoint> singularCorrection(SingularKind kind, const Marks& machine, const Corrections& corrections,
                                             const Scale& scale, MarkId id, std::optional<SingularPoint> wanted) {
    const double reach = scale.pixels(coreReachMillimetres);
    return kind == SingularKind::Core ? correctionOf(machine.cores, corrections.cores, reach, id, wanted)
                                      : correctionOf(machine.deltas, corrections.deltas, reach, id, wanted);
}

} // namespace ridgemark
