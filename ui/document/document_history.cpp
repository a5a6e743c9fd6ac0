#include "ui/document/document.h"

#include <QGuiApplication>

#include <algorithm>
#include <utility>

// How a document's changes become entries of its history, and how a case becomes a document.
namespace ridgemark {

Document::Document(JobRunner& jobs) : jobs_(jobs) {
    releaseWatch_.setSingleShot(true);
    releaseWatch_.setInterval(10);
    connect(&releaseWatch_, &QTimer::timeout, this, &Document::recordWhenReleased);
}

void Document::record(const QString& text, std::vector<Change> changes, EntryKind kind) {
    finishGesture();
    addEntry(text, std::move(changes), kind);
    for (const auto& [id, state] : states_) {
        refreshMarks(id);
    }
    settle();
}

void Document::finishGesture() {
    if (const std::optional<Unrecorded> done = std::exchange(unrecorded_, std::nullopt)) {
        // The entry makes the edits anew, just as it will when the case is opened.
        for (const Edit& edit : done->undoing) {
            applyEdit(held_.casework, edit);
        }
        addEntry(done->text, {done->edits.begin(), done->edits.end()}, done->kind);
    }
    for (const auto& [id, marks] : std::exchange(unrecordedMarks_, {})) {
        addEntry(translatable("Engine", "Find Minutiae"), {KeepMachineMarks{id, marks}});
    }
    if (const std::optional<PrintId> known = shown(Role::Known); known && !held_.examination.knownSeen) {
        addEntry(translatable("Engine", "First Known Print Shown"), {SeeKnown{*known}});
    }
}

void Document::replace(Case held, std::array<std::optional<PrintId>, roles.size()> wanted) {
    // The window first sees an empty document, since the new prints have the identifiers of the old.
    undoStack_.clear();
    unrecorded_.reset();
    selection_ = {};
    held_ = {};
    while (!states_.empty()) {
        forgetPrint(states_.begin()->first);
    }
    emit changed();
    emit emptied();

    held_ = std::move(held);
    printIds_ = held_.everyPrint.empty() ? 0 : static_cast<std::uint32_t>(held_.everyPrint.rbegin()->first);
    for (const auto& [id, each] : held_.casework.prints) {
        states_.try_emplace(id);
        refreshMarks(id);
        if (!chosen(each.role) || wanted.at(static_cast<std::size_t>(each.role)) == id) {
            putInPane(each.role, id);
        }
    }
    settle();
}

std::vector<Edit> Document::perform(const QString& text, const std::vector<Edit>& edits, EntryKind kind,
                                    Gesture gesture) {
    if (unrecorded_ &&
        (unrecorded_->gesture != gesture || !std::ranges::equal(edits, unrecorded_->edits, supersedes))) {
        finishGesture();
    }
    std::vector<Edit> undoing = apply(edits);
    if (unrecorded_) {
        unrecorded_->edits = edits;
    } else {
        unrecorded_ = {text, kind, gesture, edits, undoing};
    }
    settle();
    return undoing;
}

void Document::settle() {
    for (const Role role : roles) {
        const std::optional<PrintId> id = shown(role);
        if (id && !state(*id).findings && state(*id).problem.isEmpty() && !analysing(*id)) {
            analyse(*id);
        }
    }
    if (knownsHidden() && (selection_.pair || selection_.print == chosen(Role::Known))) {
        selection_ = {};
    }
    recordWhenReleased();
    emit changed();
}

void Document::recordWhenReleased() {
    if (unrecorded_ && unrecorded_->gesture != noGesture && QGuiApplication::mouseButtons() != Qt::NoButton) {
        releaseWatch_.start();
    } else {
        finishGesture();
    }
}

void Document::addEntry(const QString& text, std::vector<Change> changes, EntryKind kind) {
    Author author = authorOf(held_, changes);
    applyEntry(held_, nextEntry(held_, std::move(author), text.toStdString(), std::move(changes), kind));
    emit recorded();
}

} // namespace ridgemark
