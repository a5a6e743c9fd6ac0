#pragma once

#include "engine/casework/edits.h"
#include "engine/workflows/analyse_print.h"
#include "ui/pictures/stage_pictures.h"

#include <QObject>
#include <QUndoStack>

#include <set>

namespace ridgemark {

class JobRunner;

/// One analysis and its pictures.
struct Findings {
    Analysis analysis;
    StagePictures pictures;
};

/// What is worked out from a print, and so is never stored. The parts arrive from jobs; until then they are empty.
struct PrintState {
    std::shared_ptr<const ImagePyramid> original{};
    std::shared_ptr<const Findings> findings{};
    Marks marks{};     ///< The machine's, as corrected.
    QString problem{}; ///< Why the last analysis gave nothing.
};

struct Selection {
    PrintId print{};
    std::set<MarkId> minutiae{};

    bool operator==(const Selection&) const = default;
};

/// Edits that are pushed under one gesture, such as a drag, undo as one. They must all concern the same marks.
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
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    /// The only way to change the casework.
    void push(const QString& text, std::vector<Edit> edits, Gesture gesture = noGesture);
    [[nodiscard]] Gesture newGesture() { return Gesture{++gestures_}; }
    [[nodiscard]] PrintId newPrintId() { return PrintId{++printIds_}; }

    /// The print in a role's pane.
    [[nodiscard]] std::optional<PrintId> shown(Role role) const { return shown_.at(static_cast<std::size_t>(role)); }
    void show(PrintId id);

    [[nodiscard]] const Selection& selection() const { return selection_; }
    void select(Selection selection);

    void analyse(PrintId id);
    [[nodiscard]] bool analysing(PrintId id) const;

signals:
    /// The casework, a print's state or the prints shown.
    void changed();
    void selectionChanged();

private:
    class Command;

    /// Returns the edits that undo these.
    std::vector<Edit> apply(const std::vector<Edit>& edits);
    void followPrint(PrintId id);
    void forgetPrint(PrintId id);
    void refreshMarks(PrintId id);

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
