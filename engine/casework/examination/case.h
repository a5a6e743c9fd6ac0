#pragma once

#include "engine/casework/edits.h"
#include "engine/casework/examination/examination.h"

// A case is its history: all else in it comes from applying the entries in order.
namespace ridgemark {

struct KeepMachineMarks {
    PrintId print{};
    std::shared_ptr<const MachineMarks> value{};
};

struct KeepRun {
    std::shared_ptr<const KeptRun> value{};
};

struct SetDetails {
    CaseDetails value{};
};

struct SetNotes {
    PrintId print{};
    PrintNotes value{};
};

/// The first time that any known print is on the screen.
struct SeeKnown {
    PrintId print{};
};

struct FinishAnalysis {
    PrintId print{};
    Snapshot value{};
};

/// Given nothing, withdraws the note.
struct NoteUnpaired {
    ComparedMark mark{};
    std::optional<Unpaired> value{};
};

struct Conclude {
    Conclusion value{};
};

struct SendPackage {
    std::string token{};
};

struct BeginPackage {
    std::string token{};
};

struct ReceiveVerification {
    std::shared_ptr<const Verification> value{};
};

/// Work went on in a copy of a case that had been altered. The copy must never pass for intact.
struct NoteAlterations {
    std::vector<Message> value{};
};

using Change = std::variant<Edit, KeepMachineMarks, KeepRun, SetDetails, SetNotes, SeeKnown, FinishAnalysis,
                            NoteUnpaired, Conclude, SendPackage, BeginPackage, ReceiveVerification, NoteAlterations>;

enum class EntryKind : std::uint8_t { Action, Undo, Redo };

struct Author {
    std::string name{};    ///< As the user gave it; may be empty.
    std::string account{}; ///< The operating system's.
};

/// One finished action.
struct Entry {
    std::int64_t number = 0; ///< From 1.
    std::string time{};      ///< ISO 8601, with the offset from UTC.
    Author author{};
    std::string version{}; ///< Of the program.
    EntryKind kind = EntryKind::Action;
    std::string text{}; ///< The action's name, in the language of whoever took it.
    std::vector<Change> changes{};
};

struct Case {
    Casework casework{};
    Examination examination{};
    std::map<PrintId, Role> everyPrint{}; ///< With those that were taken away, whose identifiers stay used.
    std::map<PrintId, std::vector<std::shared_ptr<const MachineMarks>>> machineMarks{}; ///< Oldest first.
    std::vector<Recorded<std::shared_ptr<const KeptRun>>> runs{};                       ///< Oldest first.
    std::vector<Message> notedAlterations{};
    std::vector<Entry> history{};
};

/// The user of this process, about to make these changes. They go by the name of the case's examiner only if it was
/// their account that gave it, so a colleague's edits are never put down to the examiner.
[[nodiscard]] Author authorOf(const Case& held, const std::vector<Change>& changes);

/// The case's next entry, made now.
[[nodiscard]] Entry nextEntry(const Case& held, Author author, std::string text, std::vector<Change> changes,
                              EntryKind kind = EntryKind::Action);

/// Adds the entry to the history and makes its changes. Throws std::out_of_range for an edit of an absent print.
const Entry& applyEntry(Case& held, Entry entry);

/// The latest for the print as it is now, so that undoing an adjustment brings the earlier marks back. May be null.
[[nodiscard]] std::shared_ptr<const MachineMarks> machineMarksFor(const Case& held, PrintId id, const Print& print);

/// Null if the two were never compared.
[[nodiscard]] std::shared_ptr<const KeptRun> latestRun(const Case& held, PrintPair prints);

} // namespace ridgemark
