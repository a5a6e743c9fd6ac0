#pragma once

#include "engine/casework/storage/entry_json.h"

#include <tuple>

// The names that format 1 gives to fields, enumerators and alternatives; docs/case-format.md describes them. They are
// released, so none may change. Each list names every member in order, so a struct that grows stops compiling here.
namespace ridgemark {

template <typename Type>
struct Stored;

#define RIDGEMARK_FIELDS(Type, ...)                                                                                    \
    template <>                                                                                                        \
    struct Stored<Type> {                                                                                              \
        static constexpr const char* names = #__VA_ARGS__;                                                             \
        static auto fields(auto& whole) {                                                                              \
            auto& [__VA_ARGS__] = whole;                                                                               \
            return std::tie(__VA_ARGS__);                                                                              \
        }                                                                                                              \
    }

#define RIDGEMARK_CHOICES(Type, ...)                                                                                   \
    template <>                                                                                                        \
    struct Stored<Type> {                                                                                              \
        static constexpr const char* names = #__VA_ARGS__;                                                             \
    }

// Prints
RIDGEMARK_CHOICES(Role, questioned, known);
RIDGEMARK_CHOICES(ScaleSource, set, measured, recorded, estimated);
RIDGEMARK_CHOICES(Channel, luminance, red, green, blue);
RIDGEMARK_CHOICES(Adjustment, chooseChannel, levels, localContrast, invert, rotate, mirror);
RIDGEMARK_FIELDS(ChooseChannel, channel);
RIDGEMARK_FIELDS(Levels, black, white, gamma);
RIDGEMARK_FIELDS(LocalContrast, strength);
RIDGEMARK_FIELDS(Rotate, angle);
RIDGEMARK_FIELDS(Scale, ppi, source);
RIDGEMARK_FIELDS(Print, image, label, region, scale, adjustments);
RIDGEMARK_FIELDS(KnownTransform, scale, angle, shift);
RIDGEMARK_FIELDS(Derivation, source, transform);
RIDGEMARK_FIELDS(CasePrint, role, print, corrections, derivation);

// Marks and pairs
RIDGEMARK_CHOICES(MarkOrigin, machine, examiner, imported);
RIDGEMARK_CHOICES(MinutiaType, unknown, ending, bifurcation);
RIDGEMARK_CHOICES(Confidence, unstated, green, yellow, red, orange);
RIDGEMARK_CHOICES(SingularKind, core, delta);
RIDGEMARK_CHOICES(PairVerdict, made, accepted, rejected);
RIDGEMARK_FIELDS(Minutia, id, position, angle, type, quality, origin, confidence);
RIDGEMARK_FIELDS(SingularPoint, id, position, origin);
RIDGEMARK_FIELDS(Marks, minutiae, cores, deltas);
RIDGEMARK_FIELDS(Correction<Minutia>, found, corrected, claimed);
RIDGEMARK_FIELDS(Correction<SingularPoint>, found, corrected, claimed);
RIDGEMARK_FIELDS(Corrections, minutiae, cores, deltas, machineMarksCleared);
RIDGEMARK_FIELDS(MarkPair, questioned, known);
RIDGEMARK_FIELDS(PrintPair, questioned, known);
RIDGEMARK_FIELDS(PairKey, prints, questionedMark, knownMark);
RIDGEMARK_FIELDS(PairDecision, verdict, number, pinned);

// The machine's results
RIDGEMARK_CHOICES(Rejection, border, spur, bridge, hole, island, ridgeBreak, unclear);
RIDGEMARK_CHOICES(Method, guided, classic);
RIDGEMARK_CHOICES(Agreement, agrees, disagrees, unclear);
RIDGEMARK_FIELDS(Message, text, arguments);
RIDGEMARK_FIELDS(RejectedMinutia, minutia, reason);
RIDGEMARK_FIELDS(MachineMarks, print, scale, marks, rejected, cannotAssess);
RIDGEMARK_FIELDS(MarkedPrint, print, scale, marks);
RIDGEMARK_FIELDS(GuidedOptions, pinned, tryMirrored);
RIDGEMARK_FIELDS(ClassicOptions, iterations, epochLength, learningRate, neighbourhoodDecay, inputWidth, patchRadius,
                 seed);
RIDGEMARK_FIELDS(CompareOptions, method, guided, classic, recordTrace);
RIDGEMARK_FIELDS(Correspondence, questioned, known, similarity, settled, questionedMark, knownMark);
RIDGEMARK_FIELDS(MeshNode, cell, questioned, known, similarity, agreement);
RIDGEMARK_FIELDS(Match, score, pairs, mesh, unpairedQuestioned, unpairedKnown, overlapSquareMillimetres,
                 oppositePolarity, mirrored, trace);
RIDGEMARK_FIELDS(Standing, pairs, asExtreme, spread);
RIDGEMARK_FIELDS(ScorePlacement, source, leastOverlap, greatestOverlap, differentFingers, sameFinger);
RIDGEMARK_FIELDS(Comparison, options, cannotAssess, warnings, match, placement);
RIDGEMARK_FIELDS(KeptRun, prints, questioned, known, comparison, trace);

// The examination
RIDGEMARK_CHOICES(ConclusionScale, threeLevels, fiveLevels);
RIDGEMARK_CHOICES(PrintValue, forIdentification, forExclusionOnly, none);
RIDGEMARK_CHOICES(Unpaired, difference, outsideArea);
RIDGEMARK_CHOICES(Opinion, exclusion, supportForDifferent, inconclusive, supportForSame, identification);
RIDGEMARK_FIELDS(CaseDetails, identifier, laboratory, examiner, scale);
RIDGEMARK_FIELDS(PrintNotes, item, substrate, development, orientation, pattern, distortion, remarks);
RIDGEMARK_FIELDS(Snapshot, marked, notes, value, knownSeen);
RIDGEMARK_FIELDS(ComparedMark, prints, role, mark);
RIDGEMARK_FIELDS(Conclusion, prints, opinion, reason);
RIDGEMARK_FIELDS(Verification, token, examiner, analyses, prints, pairs, conclusions, package);

// The history
RIDGEMARK_CHOICES(Edit, putPrint, changePrint, correctMinutia, correctSingularPoint, clearMachineMarks, decidePair);
RIDGEMARK_FIELDS(PutPrint, print, value);
RIDGEMARK_FIELDS(ChangePrint, print, value);
RIDGEMARK_FIELDS(CorrectMinutia, print, mark, value);
RIDGEMARK_FIELDS(CorrectSingularPoint, print, kind, mark, value);
RIDGEMARK_FIELDS(ClearMachineMarks, print, value);
RIDGEMARK_FIELDS(DecidePair, pair, value);
RIDGEMARK_CHOICES(Change, edit, keepMachineMarks, keepRun, setDetails, setNotes, seeKnown, finishAnalysis, noteUnpaired,
                  conclude, sendPackage, beginPackage, receiveVerification, noteAlterations);
RIDGEMARK_FIELDS(KeepMachineMarks, print, value);
RIDGEMARK_FIELDS(KeepRun, value);
RIDGEMARK_FIELDS(SetDetails, value);
RIDGEMARK_FIELDS(SetNotes, print, value);
RIDGEMARK_FIELDS(SeeKnown, print);
RIDGEMARK_FIELDS(FinishAnalysis, print, value);
RIDGEMARK_FIELDS(NoteUnpaired, mark, value);
RIDGEMARK_FIELDS(Conclude, value);
RIDGEMARK_FIELDS(SendPackage, token);
RIDGEMARK_FIELDS(BeginPackage, token);
RIDGEMARK_FIELDS(ReceiveVerification, value);
RIDGEMARK_FIELDS(NoteAlterations, value);
RIDGEMARK_CHOICES(EntryKind, action, undo, redo);
RIDGEMARK_FIELDS(Author, name, account);
RIDGEMARK_FIELDS(Entry, number, time, author, version, kind, text, changes);
RIDGEMARK_FIELDS(CaseView, questioned, known, options);

#undef RIDGEMARK_FIELDS
#undef RIDGEMARK_CHOICES

} // namespace ridgemark
