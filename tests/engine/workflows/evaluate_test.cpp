#include "engine/formats/encode_image.h"
#include "engine/io/files.h"
#include "engine/synthesis/impression.h"
#include "engine/workflows/evaluate_pairs.h"
#include "engine/workflows/evaluate_transforms.h"
#include "tests/support/real_data.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace ridgemark {

class EvaluateTest : public QObject {
    Q_OBJECT

    static constexpr CompareOptions classic{.method = Method::Classic};
    QTemporaryDir folder_;
    PrintSet set_;

    static PrintSet papersSensor() { return {imagesIn(testing::realData("prints/fvc2004-db3b")), 512}; }

private slots:
    void initTestCase() {
        const auto save = [this](const QString& name, const cv::Mat& pixels) {
            writeFile(folder_.filePath(name), encodeImage(pixels, LosslessFormat::Png, workingPpi));
        };
        save("b_1.png", synthesize(2, 1).image);
        save("a_2.PNG", synthesize(1, 2).image);
        save("a_1.png", synthesize(1, 1).image);
        save("b_2.png", cv::Mat1b(300, 300, 255));
        writeFile(folder_.filePath("notes.txt"), "not a print");
        set_.files = imagesIn(folder_.path());
    }

    void aFoldersImagesComeInTheOrderOfTheirNames() {
        QCOMPARE(QStringList(set_.files).replaceInStrings(folder_.path() + '/', QString()),
                 QStringList({"a_1.png", "a_2.PNG", "b_1.png", "b_2.png"}));
        QVERIFY_THROWS_EXCEPTION(Error, (void)imagesIn(folder_.filePath("absent")));
    }

    void pairsScoreAsSingleComparisonsDoOnAnyNumberOfThreads() {
        const PairEvaluation evaluation = evaluatePairs(set_, Protocol::All, classic, 1);
        QCOMPARE(evaluation.pairs.size(), 6U);
        QCOMPARE(evaluation.pairs.front().score,
                 comparePrints(preparePrint(set_.open(0)), preparePrint(set_.open(1)), classic).match.score);
        QVERIFY(evaluatePairs(set_, Protocol::All, classic, 3).pairs == evaluation.pairs);
    }

    void aPairThatCannotBeAssessedCountsAgainstTheMethod() {
        const PairEvaluation evaluation = evaluatePairs(set_, Protocol::Fvc, classic, 0);
        QVERIFY(evaluation.cannotAssess[3] && !evaluation.pairs.back().score);
        QCOMPARE(evaluation.errorRates().value().at(0.001).falseRejectRate(), 0.5);
    }

    void stopsWhenAsked() {
        std::stop_source stop;
        const Progress progress{stop.get_token(), [&](double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)evaluatePairs(set_, Protocol::All, classic, 1, progress));
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)evaluateTransforms(set_, classic, false, 2, progress));
    }

    void theSweepPassesThroughTheDefaults() {
        const TransformEvaluation evaluation = evaluateTransforms({{set_.files[0], set_.files[3]}}, classic, true, 0);
        QVERIFY(evaluation.affine1[0] && !evaluation.affine1[1] && evaluation.cannotAssess[1]);
        for (const SweepPoint& point : evaluation.learningRates) {
            QCOMPARE(point.runs == evaluation.affine1, point.value == classic.classic.learningRate);
        }
        for (const SweepPoint& point : evaluation.neighbourhoodDecays) {
            QCOMPARE(point.runs == evaluation.affine1, point.value == classic.classic.neighbourhoodDecay);
        }
    }

    void theClassicSomReachesThePapersRmse() {
        REQUIRE_REAL_DATA();
        PrintSet set = papersSensor();
        set.files = set.files.filter("_1.tif");
        const TransformEvaluation evaluation = evaluateTransforms(set, classic, false, 0);
        for (std::size_t print = 0; print < 10; ++print) {
            QVERIFY(evaluation.affine1.at(print).value().points >= 5);
            QVERIFY(evaluation.affine2.at(print).value().points >= 5);
        }
        QVERIFY(summarise(evaluation.affine1)->rmse.mean <= 0.532);
        QVERIFY(summarise(evaluation.affine2)->rmse.mean <= 1.025);
    }

    void theClassicSomReachesThePapersEqualErrorRate() {
        REQUIRE_REAL_DATA();
        const PairEvaluation evaluation = evaluatePairs(papersSensor(), Protocol::All, classic, 0);
        QVERIFY(evaluation.errorRates().value().atEqualError().meanErrorRate() <= 0.0586);
    }
};

RIDGEMARK_TEST(EvaluateTest)

} // namespace ridgemark

#include "evaluate_test.moc"
