#include "engine/workflows/evaluate_pairs.h"

#include "engine/core/parallel.h"

namespace ridgemark {

std::optional<ErrorRates> PairEvaluation::errorRates() const {
    std::vector<double> mated;
    std::vector<double> nonMated;
    for (const ScoredPair& pair : pairs) {
        (pair.prints.mated ? mated : nonMated).push_back(pair.score.value_or(0));
    }
    if (mated.empty() || nonMated.empty()) {
        return std::nullopt;
    }
    return ErrorRates(std::move(mated), std::move(nonMated));
}

PairEvaluation evaluatePairs(const PrintSet& set, Protocol protocol, const CompareOptions& options, unsigned threads,
                             const Progress& progress) {
    constexpr double preparationShare = 0.15;
    std::vector<PreparedPrint> prints(set.files.size());
    std::vector<std::string> labels(prints.size());
    forEachIndex(prints.size(), threads, progress.part(0, preparationShare), [&](std::size_t index) {
        const Print print = set.open(index);
        labels[index] = print.label;
        prints[index] = preparePrint(print, {.stop = progress.stop});
        if (options.method != Method::Classic) {
            prints[index].enhanced.release(); // It is most of a print's memory.
        }
    });

    PairEvaluation evaluation;
    for (const PreparedPrint& print : prints) {
        evaluation.cannotAssess.push_back(print.cannotAssess);
    }
    for (const ProtocolPair& pair : choosePairs(labels, protocol)) {
        evaluation.pairs.push_back({pair});
    }
    forEachIndex(evaluation.pairs.size(), threads, progress.part(preparationShare, 1), [&](std::size_t index) {
        ScoredPair& pair = evaluation.pairs[index];
        const Comparison comparison =
            comparePrints(prints[pair.prints.questioned], prints[pair.prints.known], options, {.stop = progress.stop});
        if (!comparison.cannotAssess) {
            pair.score = comparison.match.score;
        }
    });
    progress.reach(1);
    return evaluation;
}

} // namespace ridgemark
