#include "ui/document/document.h"

#include "engine/casework/examination/stages.h"
#include "engine/inspection/adjusted_view.h"
#include "ui/jobs/job_runner.h"

#include <algorithm>
#include <utility>

namespace ridgemark {
namespace {

constexpr const char* analysisJob = "analyse";
constexpr const char* originalJob = "picture";
constexpr const char* adjustedJob = "picture adjusted";

QString jobKey(const char* job, PrintId id) {
    return QStringLiteral("%1 %2").arg(job).arg(static_cast<std::uint32_t>(id));
}

/// Judged from an edit and the edit that undoes it.
bool needsAnalysis(const Edit& edit, const Edit& undoing) {
    const auto* change = std::get_if<ChangePrint>(&edit);
    return change != nullptr ? !analyseAlike(change->value, std::get<ChangePrint>(undoing).value)
                             : std::holds_alternative<PutPrint>(edit);
}

/// The images are made again, but the results that the case keeps stand, whatever this release would find.
Analysis analysisKeeping(Print print, const MachineMarks& kept, const Progress& progress) {
    print.scale = kept.scale;
    Analysis analysis = analysePrint(print, progress);
    analysis.marks = kept.marks;
    analysis.rejected = kept.rejected;
    if (kept.cannotAssess) {
        analysis.cannotAssess = kept.cannotAssess;
    }
    return analysis;
}

} // namespace

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, std::vector<Edit> edits, Gesture gesture)
        : QUndoCommand(text), document_(document), edits_(std::move(edits)), gesture_(gesture) {}

    void redo() override {
        const bool again = !undoing_.empty();
        undoing_ = document_.perform(text(), edits_, again ? EntryKind::Redo : EntryKind::Action,
                                     again ? noGesture : gesture_);
    }
    void undo() override { document_.perform(text(), undoing_, EntryKind::Undo, noGesture); }
    [[nodiscard]] int id() const override { return gesture_ == noGesture ? -1 : static_cast<int>(gesture_); }
    bool mergeWith(const QUndoCommand* later) override {
        const std::vector<Edit>& edits = static_cast<const Command*>(later)->edits_;
        if (!std::ranges::equal(edits, edits_, supersedes)) {
            return false;
        }
        edits_ = edits;
        return true;
    }

private:
    Document& document_;
    std::vector<Edit> edits_;
    std::vector<Edit> undoing_;
    Gesture gesture_;
};

void Document::push(const QString& text, std::vector<Edit> edits, Gesture gesture) {
    if (!edits.empty()) {
        undoStack_.push(new Command(*this, text, std::move(edits), gesture));
    }
}

std::vector<PrintId> Document::printsIn(Role role) const {
    std::vector<PrintId> ids;
    for (const auto& [id, each] : held_.casework.prints) {
        if (each.role == role) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::optional<PrintId> Document::shown(Role role) const {
    return role == Role::Known && knownsHidden() ? std::nullopt : chosen(role);
}

bool Document::knownsHidden() const {
    return ridgemark::knownsHidden(held_, chosen(Role::Questioned));
}

std::optional<PrintPair> Document::shownPair() const {
    const std::optional<PrintId> questioned = shown(Role::Questioned);
    const std::optional<PrintId> known = shown(Role::Known);
    return questioned && known ? std::optional(PrintPair{*questioned, *known}) : std::nullopt;
}

void Document::show(PrintId id) {
    putInPane(print(id).role, id);
    settle();
}

void Document::select(Selection selection) {
    if (selection != selection_) {
        selection_ = std::move(selection);
        emit selectionChanged();
    }
}

void Document::analyse(PrintId id, bool afresh) {
    const auto kept = afresh ? nullptr : machineMarksFor(held_, id, print(id).print);
    states_.at(id).problem.clear();
    preparePictures(id);
    JobRequest request = requestFor(id, analysisJob, tr("Analysing"));
    request.onFailed = [this, id, report = request.onFailed](const QString& cause) {
        states_.at(id).findings.reset(); // No analysis of the print as it is now can follow.
        refreshMarks(id);
        report(cause);
    };
    jobs_.run(
        request,
        [subject = print(id).print, kept](const Progress& progress) {
            Analysis analysis = kept ? analysisKeeping(subject, *kept, progress) : analysePrint(subject, progress);
            StagePictures pictures = makeStagePictures(analysis);
            return std::make_shared<const Findings>(Findings{subject, std::move(analysis), std::move(pictures)});
        },
        [this, id, kept](std::shared_ptr<const Findings> findings) {
            if (!kept) {
                unrecordedMarks_[id] =
                    std::make_shared<const MachineMarks>(machineMarksOf(findings->print, findings->analysis));
            }
            if (selection_.print == id || selection_.pair) {
                selection_ = {}; // The machine's identifiers now name other marks.
            }
            states_.at(id).findings = std::move(findings);
            refreshMarks(id);
            settle();
        });
}

bool Document::analysing(PrintId id) const {
    return jobs_.running(jobKey(analysisJob, id));
}

bool Document::analysed(PrintId id) const {
    return state(id).findings && analyseAlike(state(id).findings->print, print(id).print);
}

void Document::preparePictures(PrintId id) {
    const Print& subject = print(id).print;
    PrintState& current = states_.at(id);
    for (const auto& [otherId, other] : states_) {
        if (other.original && print(otherId).print.image == subject.image) {
            current.original = other.original;
        }
    }
    if (!current.original && !jobs_.running(jobKey(originalJob, id))) {
        jobs_.run(
            requestFor(id, originalJob, tr("Preparing the picture")),
            [subject](const Progress& progress) { return makeOriginalPicture(subject, progress); },
            [this, id](std::shared_ptr<const ImagePyramid> original) {
                states_.at(id).original = std::move(original);
                emit changed();
            });
    }
    if (!changesTones(subject)) {
        jobs_.drop(jobKey(adjustedJob, id));
        current.adjusted.reset();
        return;
    }
    jobs_.run(
        requestFor(id, adjustedJob, tr("Adjusting")),
        [subject](const Progress& progress) { return makeAdjustedPicture(subject, progress); },
        [this, id](std::shared_ptr<const AdjustedPicture> adjusted) {
            states_.at(id).adjusted = std::move(adjusted);
            emit changed();
        });
}

JobRequest Document::requestFor(PrintId id, const char* job, const QString& title) {
    const auto report = [this, id](const QString& cause) {
        states_.at(id).problem = cause;
        emit changed();
    };
    return {jobKey(job, id), title, report, [report] {
                report(tr("The analysis was cancelled, so what is shown may be out of date. Press F5 to run it."));
            }};
}

std::vector<Edit> Document::apply(const std::vector<Edit>& edits) {
    std::vector<Edit> undoing;
    std::set<PrintId> edited;
    std::set<PrintId> toAnalyse;
    for (const Edit& edit : edits) {
        undoing.push_back(applyEdit(held_.casework, edit));
        for (const PrintId id : editedPrints(edit)) {
            edited.insert(id);
            states_.try_emplace(id);
            if (needsAnalysis(edit, undoing.back())) {
                toAnalyse.insert(id);
            }
        }
    }
    for (const PrintId id : std::set(edited)) {
        if (!held_.casework.prints.contains(id)) {
            forgetPrint(id);
            edited.erase(id);
        }
    }
    for (const PrintId id : edited) {
        if (toAnalyse.contains(id)) {
            analyse(id);
        }
        refreshMarks(id);
        // Nothing changes out of sight: undoing an edit to another print brings that print back.
        if (const Role role = print(id).role; !chosen(role) || !edited.contains(*chosen(role))) {
            putInPane(role, id);
        }
    }
    std::ranges::reverse(undoing);
    return undoing;
}

void Document::putInPane(Role role, std::optional<PrintId> id) {
    const std::optional<PrintId> before = std::exchange(shown_.at(static_cast<std::size_t>(role)), id);
    if (before != id && (before == selection_.print || selection_.pair)) {
        selection_ = {};
    }
}

void Document::forgetPrint(PrintId id) {
    states_.erase(id);
    unrecordedMarks_.erase(id);
    for (const Role role : roles) {
        if (chosen(role) == id) {
            const std::vector<PrintId> others = printsIn(role);
            putInPane(role, others.empty() ? std::nullopt : std::optional(others.back()));
        }
    }
    for (const char* job : {analysisJob, originalJob, adjustedJob}) {
        jobs_.drop(jobKey(job, id));
    }
}

void Document::refreshMarks(PrintId id) {
    PrintState& current = states_.at(id);
    const Corrections& corrections = print(id).corrections;
    Marks corrected = finalMarks({}, corrections, {});
    if (current.findings) {
        corrected = finalMarks(current.findings->analysis.marks, corrections, current.findings->analysis.working.scale);
    } else if (const auto machine = machineMarksFor(held_, id, print(id).print)) {
        corrected = finalMarks(machine->marks, corrections, machine->scale);
    }
    current.marks = withLaterMarksOrange(held_, id, std::move(corrected));
    if (selection_.print == id) {
        Selection kept = selection_;
        const Marks& marks = current.marks;
        std::erase_if(kept.minutiae, [&](MarkId mark) { return findMark(marks.minutiae, mark) == nullptr; });
        if (kept.other && findMark(kept.other->kind == OtherMark::Kind::Core ? marks.cores : marks.deltas,
                                   kept.other->id) == nullptr) {
            kept.other.reset();
        }
        selection_ = std::move(kept);
    }
}

} // namespace ridgemark
