#include "ui/document/document.h"

#include "engine/preparation/tones.h"
#include "ui/jobs/job_runner.h"

#include <algorithm>
#include <utility>

namespace ridgemark {
namespace {

QString analysisKey(PrintId id) {
    return QStringLiteral("analyse %1").arg(static_cast<std::uint32_t>(id));
}

QString pictureKey(PrintId id) {
    return QStringLiteral("picture %1").arg(static_cast<std::uint32_t>(id));
}

} // namespace

class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, std::vector<Edit> edits, Gesture gesture)
        : QUndoCommand(text), document_(document), edits_(std::move(edits)), gesture_(gesture) {}

    void redo() override { undoing_ = document_.apply(edits_); }
    void undo() override { document_.apply(undoing_); }
    [[nodiscard]] int id() const override { return gesture_ == noGesture ? -1 : static_cast<int>(gesture_); }
    bool mergeWith(const QUndoCommand* later) override {
        edits_ = static_cast<const Command*>(later)->edits_;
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

void Document::show(PrintId id) {
    shown_.at(static_cast<std::size_t>(print(id).role)) = id;
    if (selection_.print != id) {
        select({});
    }
    emit changed();
}

void Document::select(Selection selection) {
    if (selection != selection_) {
        selection_ = std::move(selection);
        emit selectionChanged();
    }
}

void Document::analyse(PrintId id) {
    const auto giveUp = [this, id](const QString& cause) {
        // Findings from before a change of scale or region would pass for current ones.
        states_.at(id).findings.reset();
        states_.at(id).problem = cause;
        refreshMarks(id);
        emit changed();
    };
    states_.at(id).problem.clear();
    jobs_.run(
        {analysisKey(id), tr("Analysing"), giveUp,
         [giveUp] { giveUp(tr("The analysis was cancelled. Choose Analyse Again to run it.")); }},
        [analysed = print(id).print](const Progress& progress) {
            Analysis analysis = analysePrint(analysed, progress);
            StagePictures pictures = makeStagePictures(analysis);
            return std::make_shared<const Findings>(Findings{std::move(analysis), std::move(pictures)});
        },
        [this, id](std::shared_ptr<const Findings> findings) {
            states_.at(id).findings = std::move(findings);
            refreshMarks(id);
            if (selection_.print == id) {
                select({}); // The machine's identifiers now name other marks.
            }
            emit changed();
        });
    if (!states_.at(id).original && !jobs_.running(pictureKey(id))) {
        jobs_.run(
            {pictureKey(id), tr("Preparing the picture"), giveUp},
            [image = print(id).print.image](const Progress& progress) {
                return std::make_shared<const ImagePyramid>(displayedOriginal(*image), Affine{}, progress);
            },
            [this, id](std::shared_ptr<const ImagePyramid> original) {
                states_.at(id).original = std::move(original);
                emit changed();
            });
    }
}

bool Document::analysing(PrintId id) const {
    return jobs_.running(analysisKey(id));
}

std::vector<Edit> Document::apply(const std::vector<Edit>& edits) {
    std::vector<Edit> undoing;
    std::set<PrintId> edited;
    for (const Edit& edit : edits) {
        undoing.push_back(applyEdit(casework_, edit));
        const PrintId id = editedPrints(edit).front();
        edited.insert(id);
        if (!casework_.prints.contains(id)) {
            forgetPrint(id);
            edited.erase(id);
        } else if (std::holds_alternative<PutPrint>(edit) || std::holds_alternative<ChangePrint>(edit)) {
            states_.try_emplace(id);
            analyse(id);
        }
    }
    for (const PrintId id : edited) {
        followPrint(id);
    }
    emit changed();
    std::ranges::reverse(undoing);
    return undoing;
}

/// Nothing changes out of sight: undoing an edit to another print brings that print back.
void Document::followPrint(PrintId id) {
    refreshMarks(id);
    const std::optional<PrintId> before = std::exchange(shown_.at(static_cast<std::size_t>(print(id).role)), id);
    if (before != id && before == selection_.print) {
        select({});
    }
}

void Document::forgetPrint(PrintId id) {
    states_.erase(id);
    for (const Role role : roles) {
        std::optional<PrintId>& inPane = shown_.at(static_cast<std::size_t>(role));
        if (inPane == id) {
            inPane.reset();
            for (const auto& [otherId, other] : casework_.prints) {
                if (other.role == role) {
                    inPane = otherId;
                }
            }
        }
    }
    jobs_.drop(analysisKey(id));
    jobs_.drop(pictureKey(id));
    if (selection_.print == id) {
        select({});
    }
}

void Document::refreshMarks(PrintId id) {
    PrintState& current = states_.at(id);
    const Analysis* analysis = current.findings ? &current.findings->analysis : nullptr;
    current.marks = analysis != nullptr ? finalMarks(analysis->marks, print(id).corrections, analysis->working.scale)
                                        : finalMarks({}, print(id).corrections, {});
    if (selection_.print == id) {
        Selection kept = selection_;
        std::erase_if(kept.minutiae, [&](MarkId mark) {
            return std::ranges::find(current.marks.minutiae, mark, &Minutia::id) == current.marks.minutiae.end();
        });
        select(std::move(kept));
    }
}

} // namespace ridgemark
