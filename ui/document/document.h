#pragma once

#include "engine/casework/examination/case.h"
#include "ui/document/print_state.h"
#include "ui/document/selection.h"

#include <QObject>
#include <QTimer>
#include <QUndoStack>

namespace ridgemark {

class JobRunner;
struct JobRequest;

/// Edits that are pushed under one gesture, such as a drag, undo as one while they concern the same things.
enum class Gesture : std::uint32_t {};
inline constexpr Gesture noGesture{};

/// The case being edited, its undo stack, and what the machine finds in each of its prints.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(JobRunner& jobs);

    [[nodiscard]] const Case& held() const { return held_; }
    [[nodiscard]] const Casework& casework() const { return held_.casework; }
    [[nodiscard]] const CasePrint& print(PrintId id) const { return held_.casework.prints.at(id); }
    [[nodiscard]] const PrintState& state(PrintId id) const { return states_.at(id); }
    [[nodiscard]] std::optional<Scale> scale(PrintId id) const { return scaleSoFar(print(id).print, state(id)); }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    /// Changes the casework, so that it can be undone. Here and below the text is `translatable` English, as stored.
    void push(const QString& text, std::vector<Edit> edits, Gesture gesture = noGesture);
    /// Adds an entry to the history. Its edits, if any, may only concern marks.
    void record(const QString& text, std::vector<Change> changes, EntryKind kind = EntryKind::Action);
    /// A drag enters the history when the button is released, or now.
    void finishGesture();
    /// With the prints for the two panes. A print is analysed only once it is shown, and keeps the case's marks.
    void replace(Case held, std::array<std::optional<PrintId>, roles.size()> wanted);
    [[nodiscard]] Gesture newGesture() { return Gesture{++gestures_}; }
    [[nodiscard]] PrintId newPrintId() { return PrintId{++printIds_}; }

    [[nodiscard]] std::vector<PrintId> printsIn(Role role) const;
    /// The print for a role's pane, even if it is hidden.
    [[nodiscard]] std::optional<PrintId> chosen(Role role) const { return shown_.at(static_cast<std::size_t>(role)); }
    /// The print in a role's pane.
    [[nodiscard]] std::optional<PrintId> shown(Role role) const;
    [[nodiscard]] bool knownsHidden() const;
    /// Whether an examination has prints, among which no example or test print may come: its history would keep them.
    [[nodiscard]] bool holdsEvidence() const { return held_.examination.details && !held_.everyPrint.empty(); }
    [[nodiscard]] std::optional<PrintPair> shownPair() const;
    void show(PrintId id);

    [[nodiscard]] const Selection& selection() const { return selection_; }
    void select(Selection selection);

    /// Unless asked afresh, it keeps the marks that the case has for the print as it is now.
    void analyse(PrintId id, bool afresh = false);
    [[nodiscard]] bool analysing(PrintId id) const;
    /// Whether the findings are those of the print as it is now.
    [[nodiscard]] bool analysed(PrintId id) const;

signals:
    /// The casework, a print's state or the prints shown, and with them perhaps the selection.
    void changed();
    /// The selection alone.
    void selectionChanged();
    /// The history has one more entry.
    void recorded();
    /// Another case follows, so forget whatever is known of the prints.
    void emptied();

private:
    class Command;

    /// Edits that have been made, and are not yet in the history.
    struct Unrecorded {
        QString text;
        EntryKind kind;
        Gesture gesture;
        std::vector<Edit> edits;
        std::vector<Edit> undoing;
    };

    /// Returns the edits that undo these.
    std::vector<Edit> perform(const QString& text, const std::vector<Edit>& edits, EntryKind kind, Gesture gesture);
    std::vector<Edit> apply(const std::vector<Edit>& edits);
    /// Ends every change: readies the prints that are shown, records what is finished, and tells the window.
    void settle();
    void recordWhenReleased();
    void addEntry(const QString& text, std::vector<Change> changes, EntryKind kind = EntryKind::Action);
    void preparePictures(PrintId id);
    void putInPane(Role role, std::optional<PrintId> id);
    void forgetPrint(PrintId id);
    void refreshMarks(PrintId id);
    [[nodiscard]] JobRequest requestFor(PrintId id, const char* job, const QString& title);

    JobRunner& jobs_;
    Case held_;
    std::map<PrintId, PrintState> states_;
    std::array<std::optional<PrintId>, roles.size()> shown_;
    Selection selection_;
    std::uint32_t gestures_ = 0;
    std::uint32_t printIds_ = 0;
    std::optional<Unrecorded> unrecorded_;
    std::map<PrintId, std::shared_ptr<const MachineMarks>> unrecordedMarks_;
    QTimer releaseWatch_;
    QUndoStack undoStack_;
};

} // namespace ridgemark
