#include "engine/casework/examination/stages.h"

#include "engine/casework/pairs.h"
#include "engine/casework/print_place.h"
#include "engine/core/error.h"
#include "engine/preparation/print_scale.h"

#include <QString>

#include <algorithm>
#include <utility>

namespace ridgemark {
namespace {

template <typename Kind>
const Kind* editIn(const Change& change) {
    return std::get_if<Kind>(std::get_if<Edit>(&change));
}

bool decidesOn(const Change& change, PrintId id) {
    const auto* finish = std::get_if<FinishAnalysis>(&change);
    const auto* conclusion = std::get_if<Conclude>(&change);
    return (finish != nullptr && finish->print == id) ||
           (conclusion != nullptr && conclusion->value.prints.known == id);
}

/// The paired and the noted minutiae, each as it stood at some point of the history.
using MarksInEvidence = std::map<std::pair<PrintId, MarkId>, std::optional<Minutia>>;

MarksInEvidence marksInEvidence(const Case& held, PrintPair prints) {
    MarksInEvidence marks;
    for (const DecidedPair& pair : decidedPairs(held.casework, prints)) {
        for (const Role role : roles) {
            if (pair.decision.held()) {
                marks.try_emplace({inRole(prints, role), inRole(pair.marks, role)});
            }
        }
    }
    for (const auto& [noted, note] : held.examination.unpaired) {
        if (noted.prints == prints) {
            marks.try_emplace({inRole(prints, noted.role), noted.mark});
        }
    }
    return marks;
}

/// Says whether the edit moved, turned, retyped or deleted one of them.
bool follow(MarksInEvidence& marks, const CorrectMinutia& edit) {
    const auto mark = marks.find({edit.print, edit.mark});
    if (mark == marks.end()) {
        return false;
    }
    const std::optional<Minutia> after = edit.value ? edit.value->corrected : std::nullopt;
    const std::optional<Minutia> before = std::exchange(mark->second, after);
    return before && after ? !isSameFinding(*before, *after) : before.has_value() != after.has_value();
}

} // namespace

const Snapshot* snapshotOf(const Case& held, PrintId id) {
    const auto found = held.examination.snapshots.find(id);
    return found != held.examination.snapshots.end() ? &found->second.value : nullptr;
}

PrintNotes notesOf(const Case& held, PrintId id) {
    const auto found = held.examination.notes.find(id);
    return found != held.examination.notes.end() ? found->second : PrintNotes{};
}

bool knownsHidden(const Case& held, std::optional<PrintId> questioned) {
    return held.examination.details && (!questioned || snapshotOf(held, *questioned) == nullptr);
}

Marks withLaterMarksOrange(const Case& held, PrintId id, Marks marks) {
    if (const Snapshot* snapshot = snapshotOf(held, id)) {
        for (Minutia& minutia : marks.minutiae) {
            if (findMark(snapshot->marked.marks.minutiae, minutia.id) == nullptr) {
                minutia.confidence = Confidence::Orange;
            }
        }
    }
    return marks;
}

MarkedPrint markedPrint(const Case& held, PrintId id) {
    const CasePrint& print = held.casework.prints.at(id);
    const std::shared_ptr<const MachineMarks> machine = machineMarksFor(held, id, print.print);
    const Scale scale = machine ? machine->scale : scaleOf(print.print);
    return {print.print, scale,
            withLaterMarksOrange(held, id, finalMarks(machine ? machine->marks : Marks{}, print.corrections, scale))};
}

std::vector<Change> changesToFinishAnalysis(const Case& held, PrintId id, PrintValue value) {
    insistOn(held.examination.details.has_value(), translatable("Engine", "Begin the examination first."));
    insistOn(snapshotOf(held, id) == nullptr,
             translatable("Engine", "The analysis of this print is finished already."));
    const auto& [role, print, corrections, derivation] = held.casework.prints.at(id);
    insistOn(role == Role::Questioned, translatable("Engine", "Only a questioned print has an analysis stage."));

    const MarkedPrint marked = markedPrint(held, id);
    std::vector<Change> changes;
    for (const Minutia& minutia : marked.marks.minutiae) {
        if (!corrections.minutiae.contains(minutia.id)) {
            changes.emplace_back(CorrectMinutia{id, minutia.id, Correction<Minutia>{minutia, minutia}});
        }
    }
    const auto anchor = [&](SingularKind kind, const std::vector<SingularPoint>& points, const auto& corrected) {
        for (const SingularPoint& point : points) {
            if (!corrected.contains(point.id)) {
                changes.emplace_back(CorrectSingularPoint{id, kind, point.id, Correction<SingularPoint>{point, point}});
            }
        }
    };
    anchor(SingularKind::Core, marked.marks.cores, corrections.cores);
    anchor(SingularKind::Delta, marked.marks.deltas, corrections.deltas);
    changes.emplace_back(ClearMachineMarks{id});
    changes.emplace_back(FinishAnalysis{id, {marked, notesOf(held, id), value, held.examination.knownSeen}});
    return changes;
}

ChangesSinceAnalysis changesSince(const Snapshot& snapshot, const Marks& marks) {
    ChangesSinceAnalysis changes;
    for (const Minutia& after : marks.minutiae) {
        const Minutia* before = findMark(snapshot.marked.marks.minutiae, after.id);
        if (before == nullptr) {
            changes.added.push_back(after);
        } else if (!isSameFinding(*before, after)) {
            changes.moved.emplace_back(*before, after);
        }
    }
    for (const Minutia& before : snapshot.marked.marks.minutiae) {
        if (findMark(marks.minutiae, before.id) == nullptr) {
            changes.deleted.push_back(before);
        }
    }
    return changes;
}

std::vector<std::pair<Minutia, Unpaired>> unpairedMarks(const Case& held, PrintPair prints, Role role,
                                                        const Marks& marks) {
    std::set<MarkId> paired;
    for (const DecidedPair& pair : decidedPairs(held.casework, prints)) {
        if (pair.decision.held()) {
            paired.insert(inRole(pair.marks, role));
        }
    }
    std::vector<std::pair<Minutia, Unpaired>> noted;
    for (const Minutia& minutia : marks.minutiae) {
        const auto note = held.examination.unpaired.find({prints, role, minutia.id});
        if (note != held.examination.unpaired.end() && !paired.contains(minutia.id)) {
            noted.emplace_back(minutia, note->second);
        }
    }
    return noted;
}

std::vector<Opinion> opinionsOf(ConclusionScale scale) {
    using enum Opinion;
    if (scale == ConclusionScale::ThreeLevels) {
        return {Exclusion, Inconclusive, Identification};
    }
    return {Exclusion, SupportForDifferent, Inconclusive, SupportForSame, Identification};
}

std::vector<Recorded<Conclusion>> conclusionsOn(const Case& held, PrintPair prints) {
    std::vector<Recorded<Conclusion>> conclusions = held.examination.conclusions;
    std::erase_if(conclusions, [&](const auto& each) { return each.value.prints != prints; });
    return conclusions;
}

Change changeToConclude(const Case& held, Conclusion conclusion) {
    insistOn(held.examination.details && snapshotOf(held, conclusion.prints.questioned) != nullptr,
             translatable("Engine", "Finish the analysis of the questioned print first."));
    insistOn(std::ranges::count(opinionsOf(held.examination.details->scale), conclusion.opinion) > 0,
             translatable("Engine", "The laboratory's scale has no such conclusion."));
    const bool reasoned = !QString::fromStdString(conclusion.reason).trimmed().isEmpty();
    insistOn(reasoned || conclusion.opinion != Opinion::Inconclusive,
             translatable("Engine", "Give the reason why the comparison is inconclusive."));
    insistOn(reasoned || conclusionsOn(held, conclusion.prints).empty(),
             translatable("Engine", "Give the reason for the amendment."));
    return Conclude{std::move(conclusion)};
}

std::vector<std::int64_t> editsSinceConclusion(const Case& held, PrintPair prints) {
    const std::vector<Recorded<Conclusion>> conclusions = conclusionsOn(held, prints);
    if (conclusions.empty()) {
        return {};
    }
    MarksInEvidence marks = marksInEvidence(held, prints);
    std::vector<std::int64_t> numbers;
    for (std::size_t index = 0; index < held.history.size(); ++index) {
        bool altered = false;
        for (const Change& change : held.history[index].changes) {
            const auto* note = std::get_if<NoteUnpaired>(&change);
            const auto* decision = editIn<DecidePair>(change);
            const auto* correction = editIn<CorrectMinutia>(change);
            altered = (correction != nullptr && follow(marks, *correction)) || altered ||
                      (note != nullptr && note->mark.prints == prints) ||
                      (decision != nullptr && decision->pair.prints == prints);
        }
        if (altered && index > conclusions.back().entry) {
            numbers.push_back(held.history[index].number);
        }
    }
    return numbers;
}

bool leavesDecidedPlace(const Case& held, PrintId id, const Polygon& region) {
    const CasePrint& present = held.casework.prints.at(id);
    Print wanted = present.print;
    wanted.region = region;
    const auto liesElsewhere = [&](const Print& earlier) {
        const bool cardForFinger = present.role == Role::Known && region.empty() != earlier.region.empty();
        return cardForFinger || !inTheSamePlace(wanted, earlier);
    };
    const Print* earlier = &present.print;
    bool decided = false;
    for (const Entry& entry : held.history) {
        for (const Change& change : entry.changes) {
            if (const auto* put = editIn<PutPrint>(change); put != nullptr && put->print == id && put->value) {
                earlier = &put->value->print;
            } else if (const auto* edit = editIn<ChangePrint>(change); edit != nullptr && edit->print == id) {
                earlier = &edit->value;
            } else if (decidesOn(change, id)) {
                decided = true;
            } else {
                continue;
            }
            if (decided && liesElsewhere(*earlier)) {
                return true;
            }
        }
    }
    return false;
}

std::set<PrintPair> examinedPrints(const Case& held) {
    std::set<PrintPair> examined;
    for (const auto& [key, decision] : held.casework.pairs) {
        examined.insert(key.prints);
    }
    for (const auto& [mark, note] : held.examination.unpaired) {
        examined.insert(mark.prints);
    }
    for (const auto& conclusion : held.examination.conclusions) {
        examined.insert(conclusion.value.prints);
    }
    return examined;
}

std::set<PrintPair> comparedPrints(const Case& held) {
    std::set<PrintPair> compared = examinedPrints(held);
    for (const auto& run : held.runs) {
        compared.insert(run.value->prints);
    }
    return compared;
}

} // namespace ridgemark
