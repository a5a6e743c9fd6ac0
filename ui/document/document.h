#pragma once

#include "engine/casework/edits.h"
#include "ui/document/print_state.h"
#include "ui/document/selection.h"

#include <QObject>
#include <QUndoStack>

namespace ridgemark {

class JobRunner;
struct JobRequest;

/// Edits that are pushed under one gesture, such as a drag, undo as one. They must all concern the same things.
enum class Gesture : std::uint32_t {};
inline constexpr Gesture noGesture{};

/// The casework being edited, its undo stack, and what the machine finds in each of its prints.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(JobRunner& jobs) : jobs_(jobs) {}

    [[nodiscard]] const Casework& casework() const { return casework_; }
    [[nodiscard]] const CasePrint& print(PrintId id) const { return casework_.prints.at(id); }
    [[nodiscard]] const PrintState& state(PrintId id) const { return states_.at(id); }
    [[nodiscard]] std::optional<Scale> scale(PrintId id) const { return scaleSoFar(print(id).print, state(id)); }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    /// The only way to change the casework.
    void push(const QString& text, std::vector<Edit> edits, Gesture gesture = noGesture);
    [[nodiscard]] Gesture newGesture() { return Gesture{++gestures_}; }
    [[nodiscard]] PrintId newPrintId() { return PrintId{++printIds_}; }

    [[nodiscard]] std::vector<PrintId> printsIn(Role role) const;
    /// The print in a role's pane.
    [[nodiscard]] std::optional<PrintId> shown(Role role) const { return shown_.at(static_cast<std::size_t>(role)); }
    [[nodiscard]] std::optional<PrintPair> shownPair() const;
    void show(PrintId id);

    [[nodiscard]] const Selection& selection() const { return selection_; }
    void select(Selection selection);

    void analyse(PrintId id);
    [[nodiscard]] bool analysing(PrintId id) const;
    /// Whether the findings are those of the print as it is now.
    [[nodiscard]] bool analysed(PrintId id) const;

signals:
    /// The casework, a print's state or the prints shown, and with them perhaps the selection.
    void changed();
    /// The selection alone.
    void selectionChanged();

private:
    class Command;

    /// Returns the edits that undo these.
    std::vector<Edit> apply(const std::vector<Edit>& edits);
    void preparePictures(PrintId id);
    void putInPane(Role role, std::optional<PrintId> id);
    void forgetPrint(PrintId id);
    void refreshMarks(PrintId id);
    [[nodiscard]] JobRequest requestFor(PrintId id, const char* job, const QString& title);

    JobRunner& jobs_;
    Casework casework_;
    std::map<PrintId, PrintState> states_;
    std::array<std::optional<PrintId>, roles.size()> shown_;
    Selection selection_;
    std::uint32_t gestures_ = 0;
    std::uint32_t printIds_ = 0;
    QUndoStack undoStack_;
};

} // namespace ridgemark
