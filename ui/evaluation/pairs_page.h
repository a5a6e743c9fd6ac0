#pragma once

#include "engine/workflows/evaluate_pairs.h"

#include <QWidget>

class QDoubleSpinBox;
class QLabel;

namespace ridgemark {

class ErrorPlots;
class TextTable;

/// A pair evaluation, reduced off the GUI thread to what the page shows.
struct PairFindings {
    ErrorRates rates;
    std::vector<ScoredPair> lowestMates;
    std::vector<ScoredPair> highestStrangers;

    /// Throws Error without pairs of both kinds.
    [[nodiscard]] static PairFindings of(const PairEvaluation& evaluation);
};

/// The error curves, the confusion matrix at a threshold, and the worst pairs.
class PairsPage : public QWidget {
    Q_OBJECT

public:
    /// The names are those of the set's files.
    PairsPage(PairFindings findings, const QStringList& names);

signals:
    /// By their places in the set.
    void pairChosen(qsizetype questioned, qsizetype known);

private:
    [[nodiscard]] QLayout* worstPairs(const QString& title, const std::vector<ScoredPair>& pairs,
                                      const QStringList& names);
    void showThreshold(double threshold);

    PairFindings findings_;
    ErrorPlots* plots_;
    QDoubleSpinBox* threshold_;
    QLabel* rates_;
    TextTable* confusion_;
};

} // namespace ridgemark
