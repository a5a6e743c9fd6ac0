#pragma once

#include "engine/casework/examination/case.h"

// The rules of an examination. A function that makes changes throws a usage Error that says what is lacking.
namespace ridgemark {

/// Null until the print's analysis is finished.
[[nodiscard]] const Snapshot* snapshotOf(const Case& held, PrintId id);
[[nodiscard]] PrintNotes notesOf(const Case& held, PrintId id);

/// In an examination, known prints are shown only beside a questioned one whose analysis is finished.
[[nodiscard]] bool knownsHidden(const Case& held, std::optional<PrintId> questioned);

/// Turns every minutia that the print's snapshot lacks orange.
[[nodiscard]] Marks withLaterMarksOrange(const Case& held, PrintId id, Marks marks);
/// The print with its final marks, from what the case keeps and with no new analysis.
[[nodiscard]] MarkedPrint markedPrint(const Case& held, PrintId id);

/// Takes the snapshot. Every mark is anchored first, so that no later analysis can add to them or shift them.
[[nodiscard]] std::vector<Change> changesToFinishAnalysis(const Case& held, PrintId id, PrintValue value);

struct ChangesSinceAnalysis {
    std::vector<Minutia> added{};
    std::vector<std::pair<Minutia, Minutia>> moved{}; ///< Before and after; also those turned or given another type.
    std::vector<Minutia> deleted{};
};

[[nodiscard]] ChangesSinceAnalysis changesSince(const Snapshot& snapshot, const Marks& marks);

/// Those of the marks that the examiner noted in this comparison and has not paired since.
[[nodiscard]] std::vector<std::pair<Minutia, Unpaired>> unpairedMarks(const Case& held, PrintPair prints, Role role,
                                                                      const Marks& marks);

[[nodiscard]] std::vector<Opinion> opinionsOf(ConclusionScale scale);
/// Oldest first; the last one stands.
[[nodiscard]] std::vector<Recorded<Conclusion>> conclusionsOn(const Case& held, PrintPair prints);
[[nodiscard]] Change changeToConclude(const Case& held, Conclusion conclusion);

/// The numbers of the entries that changed the pairs, the notes or their minutiae after the standing conclusion.
[[nodiscard]] std::vector<std::int64_t> editsSinceConclusion(const Case& held, PrintPair prints);
/// Whether this region would carry the print's finished analysis or conclusion to another finger, in one step or in
/// several.
[[nodiscard]] bool leavesDecidedPlace(const Case& held, PrintId id, const Polygon& region);

/// Every two prints that the examiner paired, noted or concluded on.
[[nodiscard]] std::set<PrintPair> examinedPrints(const Case& held);
/// Those, and any that only the machine compared.
[[nodiscard]] std::set<PrintPair> comparedPrints(const Case& held);

} // namespace ridgemark
