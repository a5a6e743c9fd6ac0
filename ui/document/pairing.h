#pragma once

#include "engine/casework/pairs.h"
#include "ui/document/comparer.h"

namespace ridgemark {

/// A pair between the two prints that are shown: the machine's proposal, the examiner's decision, or both.
struct PairRow {
    Minutia questioned;
    Minutia known;
    std::optional<PairDecision> decision{};
    std::optional<std::size_t> proposal{}; ///< Its index among the run's pairs.
    std::optional<double> similarity{};    ///< As the run found it.

    [[nodiscard]] MarkPair marks() const { return {questioned.id, known.id}; }
    [[nodiscard]] bool held() const { return decision && decision->held(); }
    [[nodiscard]] bool rejected() const { return decision && !decision->held(); }
    /// The examiner's number, or else the machine's.
    [[nodiscard]] QString label() const;
};

/// The machine's numbers carry a letter, so that they are never taken for the examiner's.
[[nodiscard]] QString proposalLabel(std::size_t index);

/// Lists the pairs, and turns what the examiner does to them into edits.
class Pairing : public QObject {
    Q_OBJECT

public:
    Pairing(Document& document, const Comparer& comparer);

    /// The examiner's by number, then the machine's as it ranked them.
    [[nodiscard]] const std::vector<PairRow>& rows() const { return rows_; }
    /// The selected pair, or that of the one selected minutia. Null if there is none.
    [[nodiscard]] const PairRow* current() const;

    /// Selects a pair, and asks for it to be brought into view.
    void choose(std::size_t row);
    /// The next (1) or previous (-1) one.
    void chooseNeighbour(int direction);

    void make(MarkPair marks);
    /// Every proposal that is undecided, and whose marks are both free.
    void acceptAll();

    // These act on the current pair.
    void accept();
    void reject();
    /// Pinning a proposal accepts it.
    void setPinned(bool pinned);
    void setNumber(int number);
    /// Withdraws the examiner's decision.
    void dissolve();

signals:
    /// The rows, or which is current.
    void changed();
    void chosen();

private:
    /// An accepted pair moves up the list, past those that were rejected or skipped. They must not come next.
    struct Promoted {
        MarkPair pair;
        MarkPair next;
    };

    void keepPlace();
    void refresh();
    void addProposals(const Run& run);
    [[nodiscard]] std::optional<PairRow> rowOf(MarkPair marks) const;
    [[nodiscard]] std::vector<Edit> anchoring(const PairRow& row) const;
    [[nodiscard]] std::vector<Edit> holding(const Casework& casework, const PairRow& row) const;
    [[nodiscard]] PairKey keyOf(const PairRow& row) const { return pairKey(*document_.shownPair(), row.marks()); }

    Document& document_;
    const Comparer& comparer_;
    std::vector<PairRow> rows_;
    std::optional<Promoted> promoted_;
};

} // namespace ridgemark
