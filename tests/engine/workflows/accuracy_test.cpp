#include "engine/core/parallel.h"
#include "engine/workflows/evaluate_pairs.h"
#include "tests/support/real_data.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

#include <atomic>

namespace ridgemark {
namespace {

std::vector<PreparedPrint> prepareAll(const QStringList& files) {
    std::vector<PreparedPrint> prints(files.size());
    forEachIndex(prints.size(), 0, {},
                 [&](std::size_t index) { prints[index] = preparePrint(PrintSet{files}.open(index)); });
    return prints;
}

} // namespace

/// How often different fingers are placed among the highest of the reference pairs.
class PlacementTally {
public:
    void add(const Comparison& comparison) {
        if (comparison.placement) {
            const Standing& standing = comparison.placement->differentFingers;
            ++pairs_;
            topPercent_ += standing.asExtreme <= standing.pairs / 100 ? 1 : 0;
            topPermille_ += standing.asExtreme <= standing.pairs / 1000 ? 1 : 0;
            aboveAll_ += standing.asExtreme == 0 ? 1 : 0;
        }
    }

    /// To within half as many again, since sensors differ.
    [[nodiscard]] bool holds() const {
        qInfo("Of %d different-finger pairs: %.2f%% in the top 1%%, %.3f%% in the top 0.1%%, %d above all",
              pairs_.load(), 100.0 * topPercent_ / pairs_, 100.0 * topPermille_ / pairs_, aboveAll_.load());
        return pairs_ > 10000 && topPercent_ < pairs_ * 0.015 && topPermille_ < pairs_ * 0.0015 &&
               aboveAll_ < pairs_ * 0.0002;
    }

private:
    std::atomic<int> pairs_ = 0;
    std::atomic<int> topPercent_ = 0;
    std::atomic<int> topPermille_ = 0;
    std::atomic<int> aboveAll_ = 0;
};

/// The shipped weights and tables have seen neither minex nor marks.
class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void theHardestSensorsHaveFewErrors() {
        REQUIRE_REAL_DATA();
        for (const char* set : {"prints/fvc2004-db1b", "prints/fvc2004-db2b"}) {
            const ErrorRates errors =
                *evaluatePairs({imagesIn(testing::realData(set))}, Protocol::All, {}, 0).errorRates();
            QVERIFY2(errors.atEqualError().meanErrorRate() < 0.022, set);
        }
    }

    void marksAndInkedPrintsFindTheirMatesAndArePlacedTruly_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<double>("leastShareFirst");
        QTest::newRow("simulated marks") << "prints/marks" << "_mark." << 0.88;
        QTest::newRow("inked prints") << "prints/minex" << "_1." << 0.98;
    }

    void marksAndInkedPrintsFindTheirMatesAndArePlacedTruly() {
        REQUIRE_REAL_DATA();
        QFETCH(const QString, folder);
        QFETCH(const QString, suffix);
        QFETCH(const double, leastShareFirst);
        const std::vector<PreparedPrint> probes = prepareAll(imagesIn(testing::realData(folder)).filter(suffix));
        const std::vector<PreparedPrint> cards = prepareAll(imagesIn(testing::realData("prints/minex")).filter("_2."));
        QCOMPARE(probes.size(), cards.size());
        std::atomic<int> first = 0;
        PlacementTally tally;
        forEachIndex(probes.size(), 0, {}, [&](std::size_t probe) {
            double bestStranger = 0;
            for (std::size_t card = 0; card < cards.size(); ++card) {
                if (card != probe) {
                    const Comparison comparison = comparePrints(probes[probe], cards[card], {});
                    bestStranger = std::max(bestStranger, comparison.match.score);
                    tally.add(comparison);
                }
            }
            first += comparePrints(probes[probe], cards[probe], {}).match.score > bestStranger ? 1 : 0;
        });
        qInfo("The mate ranks first for %d of %zu", first.load(), probes.size());
        QVERIFY(first >= leastShareFirst * static_cast<double>(probes.size()));
        QVERIFY(tally.holds());
    }

    void noRealPrintIsTakenForLightRidges() {
        REQUIRE_REAL_DATA();
        for (const QFileInfo& set :
             QDir(testing::realData("prints")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const std::vector<PreparedPrint> prints = prepareAll(imagesIn(set.filePath()));
            QVERIFY2(std::ranges::none_of(prints, &PreparedPrint::lightRidges), qPrintable(set.fileName()));
        }
    }
};

RIDGEMARK_TEST(AccuracyTest)

} // namespace ridgemark

#include "accuracy_test.moc"
