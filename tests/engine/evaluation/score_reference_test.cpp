#include "engine/core/random.h"
#include "engine/evaluation/score_reference.h"
#include "engine/evaluation/weight_fit.h"
#include "engine/matching/guided/score.h"
#include "engine/workflows/wording/comparison_text.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace ridgemark {

class ScoreReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void countsAreNeverTooLowAndExactAtTheEnds() {
        Random random(1);
        std::vector<double> scores(5000);
        std::ranges::generate(scores, [&] { return random.normal(); });
        const ScoreDistribution kept = ScoreDistribution::of(scores);
        QCOMPARE(kept.pairs(), 5000);
        for (int trial = 0; trial < 300; ++trial) {
            const double score = random.uniform(-5, 5);
            const auto asHigh = std::ranges::count_if(scores, [&](double other) { return other >= score; });
            const auto asLow = std::ssize(scores) - asHigh;
            QVERIFY(kept.atLeast(score) >= asHigh && kept.atLeast(score) <= asHigh * 4 / 3);
            QVERIFY(kept.atMost(score) >= asLow && kept.atMost(score) <= asLow * 4 / 3);
        }
    }

    void aScoreIsPlacedAmongPairsOfItsMethodAndOverlap() {
        const ReferenceTables tables{
            "made up", {{Method::Guided, 1, ScoreDistribution::of({0, 1, 2}), ScoreDistribution::of({2, 9})}}};
        QVERIFY(!placeScore(tables, Method::Guided, 5, 20));
        QVERIFY(!placeScore(tables, Method::Classic, 5, 60));
        QCOMPARE(againstDifferentFingers(*placeScore(tables, Method::Guided, 5, 60)),
                 "Higher than all 3 different-finger reference pairs.");
        QCOMPARE(againstDifferentFingers(*placeScore(tables, Method::Guided, 1, 60)),
                 "Up to 2 of 3 different-finger reference pairs scored as high.");
    }

    void bothMethodsShipWithTablesForEveryOverlap() {
        for (const Method method : {Method::Guided, Method::Classic}) {
            for (const double overlap : overlapBands) {
                QVERIFY(placeScore(shippedReference(), method, 0.5, overlap));
            }
        }
    }

    void theFitFindsTheWeightsThatMadeThePairs() {
        Terms truth;
        truth[Term::PairTrust] = 2;
        truth[Term::Contradictions] = -1;
        truth[Term::Constant] = -1;
        Random random(2);
        std::vector<TrainingPair> pairs(4000);
        std::vector<const TrainingPair*> all;
        for (TrainingPair& pair : pairs) {
            Terms& terms = pair.maps.emplace_back().evidence.terms;
            std::ranges::generate(terms.values, [&] { return static_cast<float>(random.normal()); });
            terms[Term::Constant] = 1;
            pair.mated = random.uniform() < 1 / (1 + std::exp(-weigh(terms, truth)));
            all.push_back(&pair);
        }
        const Terms fitted = fitWeights(all, {});
        for (std::size_t term = 0; term < termCount; ++term) {
            QVERIFY(std::abs(fitted.values[term] - truth.values[term]) < 0.2);
        }
    }
};

RIDGEMARK_TEST(ScoreReferenceTest)

} // namespace ridgemark

#include "score_reference_test.moc"
