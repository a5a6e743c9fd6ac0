#include "engine/core/random.h"
#include "engine/evaluation/error_rates.h"
#include "engine/evaluation/protocol.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>

namespace ridgemark {

class ErrorRatesTest : public QObject {
    Q_OBJECT

private slots:
    void aScoreAtTheThresholdIsAccepted() {
        const ConfusionMatrix matrix = ErrorRates({0.9, 0.5, 0.2, 0.7}, {0.5, 0.1, 0.3, 0.0, 0.4}).at(0.5);
        QVERIFY((matrix == ConfusionMatrix{0.5, 3, 1, 1, 4}));
        QCOMPARE(matrix.falseAcceptRate(), 0.2);
        QCOMPARE(matrix.falseRejectRate(), 0.25);
    }

    void theEqualErrorRateIsTheMeanWhereTheRatesAreClosest() {
        const ConfusionMatrix equal = ErrorRates({0.9, 0.5, 0.2, 0.7}, {0.5, 0.1, 0.3, 0.0, 0.4}).atEqualError();
        QCOMPARE(equal.threshold, 0.5);
        QCOMPARE(equal.meanErrorRate(), 0.225);
        QCOMPARE(ErrorRates({2, 3}, {0, 1}).atEqualError().meanErrorRate(), 0.0);
        QCOMPARE(ErrorRates({1, 1}, {1, 1}).atEqualError().meanErrorRate(), 0.5);
    }

    void normalScoresGiveTheRatesOfTheory() {
        Random random(1);
        std::vector<double> mated(20'000);
        std::vector<double> nonMated(50'000);
        std::ranges::generate(mated, [&] { return 4 + random.normal(); });
        std::ranges::generate(nonMated, [&] { return random.normal(); });
        const ErrorRates rates(mated, nonMated);
        QVERIFY(std::abs(rates.atEqualError().meanErrorRate() - 0.0228) < 0.003);
        QCOMPARE(rates.atFalseAcceptRate(0.001).falseAccepts, 50U);
        QVERIFY(std::abs(rates.atFalseAcceptRate(0.001).falseRejectRate() - 0.181) < 0.04);
    }

    void theCurveRunsFromAcceptingAllToRejectingAll() {
        const ErrorRates rates({1, 2, 2}, {0, 2, 3});
        const std::vector<ConfusionMatrix> curve = rates.curve();
        QCOMPARE(curve.size(), 5U);
        QCOMPARE(curve.front().falseAcceptRate(), 1.0);
        QCOMPARE(curve.back().falseAcceptRate(), 0.0);
        QCOMPARE(rates.atFalseAcceptRate(0).falseRejectRate(), 1.0);
    }

    void theProtocolsGiveThePapersCounts() {
        std::vector<std::string> labels(800);
        for (std::size_t print = 0; print < labels.size(); ++print) {
            labels[print] = std::to_string(print / 8);
        }
        QCOMPARE(choosePairs(labels, Protocol::All).size(), 800U * 799 / 2);
        const std::vector<ProtocolPair> pairs = choosePairs(labels, Protocol::Fvc);
        QCOMPARE(std::ranges::count(pairs, true, &ProtocolPair::mated), 2800);
        QCOMPARE(std::ranges::count(pairs, false, &ProtocolPair::mated), 4950);
    }

    void impressionsOfAFingerNeedNotBeAdjacent() {
        const std::vector<std::string> labels{"a", "b", "a"};
        QVERIFY((choosePairs(labels, Protocol::Fvc) == std::vector<ProtocolPair>{{0, 1, false}, {0, 2, true}}));
    }
};

RIDGEMARK_TEST(ErrorRatesTest)

} // namespace ridgemark

#include "error_rates_test.moc"
