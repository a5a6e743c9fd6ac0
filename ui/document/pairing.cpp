#include "ui/document/pairing.h"

#include "ui/document/mark_editor.h"

#include <algorithm>

namespace ridgemark {

QString PairRow::label() const {
    if (held()) {
        return QString::number(decision->number);
    }
    return proposal ? proposalLabel(*proposal) : QString();
}

QString proposalLabel(std::size_t index) {
    //: M is for machine.
    return Pairing::tr("M%1").arg(index + 1);
}

Pairing::Pairing(Document& document, const Comparer& comparer) : document_(document), comparer_(comparer) {
    connect(&comparer, &Comparer::changed, this, &Pairing::refresh); // It follows every change of the document.
    connect(&document, &Document::selectionChanged, this, &Pairing::changed);
}

const PairRow* Pairing::current() const {
    const Selection& selection = document_.selection();
    const auto found = std::ranges::find_if(rows_, [&](const PairRow& row) {
        if (selection.minutiae.size() != 1) {
            return selection.pair == row.marks();
        }
        return !row.rejected() && inRole(row, document_.print(selection.print).role).id == *selection.minutiae.begin();
    });
    return found == rows_.end() ? nullptr : &*found;
}

void Pairing::choose(std::size_t row) {
    promoted_.reset();
    document_.select({.pair = rows_.at(row).marks()});
    emit chosen();
}

void Pairing::chooseNeighbour(int direction) {
    if (const std::ptrdiff_t count = std::ssize(rows_); count > 0) {
        const PairRow* row = current();
        if (row != nullptr && direction > 0 && promoted_ && promoted_->pair == row->marks()) {
            if (const auto next = std::ranges::find(rows_, promoted_->next, &PairRow::marks); next != rows_.end()) {
                choose(next - rows_.begin());
                return;
            }
        }
        choose(row != nullptr ? (row - rows_.data() + direction + count) % count : 0);
    }
}

void Pairing::make(MarkPair marks) {
    if (const std::optional<PairRow> row = rowOf(marks)) {
        document_.push(translatable("Engine", "Make Pair"), holding(document_.casework(), *row));
        document_.select({.pair = marks});
    }
}

void Pairing::acceptAll() {
    Casework after = document_.casework();
    std::vector<Edit> edits;
    for (const PairRow& row : rows_) {
        const auto claims = [&](const PairRow& other) {
            return other.held() && (other.questioned.id == row.questioned.id || other.known.id == row.known.id);
        };
        if (!row.decision && std::ranges::none_of(rows_, claims)) {
            for (const Edit& edit : holding(after, row)) {
                applyEdit(after, edit);
                edits.push_back(edit);
            }
        }
    }
    document_.push(translatable("Engine", "Accept All Pairs"), std::move(edits));
}

void Pairing::accept() {
    keepPlace();
    document_.push(translatable("Engine", "Accept Pair"), holding(document_.casework(), *current()));
}

void Pairing::reject() {
    std::vector<Edit> edits = anchoring(*current());
    edits.emplace_back(DecidePair{keyOf(*current()), PairDecision{PairVerdict::Rejected}});
    document_.push(translatable("Engine", "Reject Pair"), std::move(edits));
}

void Pairing::setPinned(bool pinned) {
    keepPlace();
    const PairRow& row = *current();
    std::vector<Edit> edits =
        row.held() ? std::vector<Edit>{DecidePair{keyOf(row), row.decision}} : holding(document_.casework(), row);
    std::get<DecidePair>(edits.back()).value->pinned = pinned;
    document_.push(pinned ? translatable("Engine", "Pin Pair") : translatable("Engine", "Unpin Pair"),
                   std::move(edits));
}

void Pairing::setNumber(int number) {
    if (const PairRow* row = current(); row != nullptr && row->held()) {
        document_.push(translatable("Engine", "Number Pair"),
                       editsToRenumber(document_.casework(), *document_.shownPair(), row->marks(), number));
    }
}

void Pairing::dissolve() {
    document_.push(translatable("Engine", "Break Pair"), {DecidePair{keyOf(*current()), std::nullopt}});
}

void Pairing::keepPlace() {
    if (const PairRow* row = current(); !row->held()) {
        promoted_ = {row->marks(), rows_[(row - rows_.data() + 1) % std::ssize(rows_)].marks()};
    }
}

void Pairing::refresh() {
    rows_.clear();
    if (const std::optional<PrintPair> prints = document_.shownPair()) {
        for (const DecidedPair& pair : decidedPairs(document_.casework(), *prints)) {
            if (std::optional<PairRow> row = rowOf(pair.marks)) {
                row->decision = pair.decision;
                rows_.push_back(*row);
            }
        }
        if (comparer_.run()) {
            addProposals(*comparer_.run());
        }
    }
    std::ranges::stable_sort(rows_, {}, [](const PairRow& row) {
        return std::pair(!row.held(), row.held() ? std::size_t{0} : row.proposal.value_or(SIZE_MAX));
    });
    emit changed();
}

void Pairing::addProposals(const Run& run) {
    const std::vector<Correspondence>& pairs = run.comparison.match.pairs;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const Correspondence& pair = pairs[index];
        const std::optional<PairRow> row =
            pair.questionedMark && pair.knownMark ? rowOf({*pair.questionedMark, *pair.knownMark}) : std::nullopt;
        // After a move or another analysis, the identifiers may name marks that the run never saw.
        const auto isUnmoved = [&](Role role) {
            const Minutia& now = inRole(*row, role);
            return findMark(inRole(run, role).minutiae, now.id)->position == now.position;
        };
        if (row && std::ranges::all_of(roles, isUnmoved)) {
            const auto decided = std::ranges::find(rows_, row->marks(), &PairRow::marks);
            PairRow& listed = decided != rows_.end() ? *decided : rows_.emplace_back(*row);
            listed.proposal = index;
            listed.similarity = pair.similarity;
        }
    }
}

std::optional<PairRow> Pairing::rowOf(MarkPair marks) const {
    const auto minutiaIn = [&](Role role) -> const Minutia* {
        const PrintState& state = document_.state(*document_.shown(role));
        return state.findings ? findMark(state.marks.minutiae, inRole(marks, role)) : nullptr;
    };
    const Minutia* questioned = minutiaIn(Role::Questioned);
    const Minutia* known = minutiaIn(Role::Known);
    return questioned != nullptr && known != nullptr ? std::optional(PairRow{*questioned, *known}) : std::nullopt;
}

std::vector<Edit> Pairing::anchoring(const PairRow& row) const {
    const PrintPair prints = *document_.shownPair();
    const MarkEditor editor(document_);
    return {editor.anchoring(prints.questioned, row.questioned), editor.anchoring(prints.known, row.known)};
}

std::vector<Edit> Pairing::holding(const Casework& casework, const PairRow& row) const {
    std::vector<Edit> edits = editsToPair(casework, *document_.shownPair(), row.marks(),
                                          row.proposal ? PairVerdict::Accepted : PairVerdict::Made);
    if (!edits.empty()) {
        const std::vector<Edit> anchors = anchoring(row);
        edits.insert(edits.begin(), anchors.begin(), anchors.end());
    }
    return edits;
}

} // namespace ridgemark
