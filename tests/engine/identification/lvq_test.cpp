#include "engine/core/angles.h"
#include "engine/core/parallel.h"
#include "engine/formats/open_print.h"
#include "engine/synthesis/impression.h"
#include "engine/workflows/compare_prints.h"
#include "engine/workflows/evaluate_lvq.h"
#include "tests/support/real_data.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace ridgemark {

class LvqTest : public QObject {
    Q_OBJECT

    static Analysis analysisOf(const cv::Mat1b& image) {
        return analysePrint(makePrint(image, "made.png", workingPpi));
    }

    static std::optional<BlockPattern> patternOf(const Analysis& analysis, LvqReading reading,
                                                 std::optional<Point> core = {}) {
        return BlockPattern::of(analysis.micropatterns, analysis.ridges, reading, core);
    }

    static QStringList fvcSets() {
        return {"fvc2002-db1b", "fvc2002-db2b", "fvc2002-db3b", "fvc2002-db4b",
                "fvc2004-db1b", "fvc2004-db2b", "fvc2004-db3b", "fvc2004-db4b"};
    }

    /// How far the known print's core is from where the mesh takes the questioned print's, in pixels. Empty when
    /// the mesh has no settled neurons.
    static std::optional<double> coreMiss(const Match& match, Point questioned, Point known) {
        cv::Matx33d normal;
        cv::Matx32d moments;
        for (const MeshNode& node : match.mesh) {
            if (node.agreement == Agreement::Agrees) {
                const Point offset = node.questioned - questioned;
                const cv::Vec3d basis(1, offset.x, offset.y);
                const double weight = std::pow(offset.dot(offset) + 400, -2);
                normal += weight * basis * basis.t();
                moments += weight * basis * cv::Matx12d(node.known.x, node.known.y);
            }
        }
        const cv::Matx32d plane = normal.solve(moments, cv::DECOMP_SVD);
        return normal(0, 0) > 0 ? std::optional(distance({plane(0, 0), plane(0, 1)}, known)) : std::nullopt;
    }

private slots:
    void aUnitMovesTowardOrAwayAndFillsItsGaps() {
        const cv::Vec4f missing = cv::Vec4f::all(-1);
        const BlockVector input{{1, 3}, {{8, 0, 4, 0}, {1, 2, 3, 4}, missing}};
        BlockVector toward{{1, 3}, {{4, 4, 4, 4}, missing, {5, 5, 5, 5}}};
        BlockVector away = toward;
        moveCodebook(toward, input, 0.25F);
        moveCodebook(away, input, -0.25F);
        QVERIFY(toward.blocks == std::vector<cv::Vec4f>({{5, 3, 4, 3}, {1, 2, 3, 4}, {5, 5, 5, 5}}));
        QVERIFY(away.blocks == std::vector<cv::Vec4f>({{3, 5, 4, 5}, missing, {5, 5, 5, 5}}));
    }

    void thePublishedReadingIsThePapersGrid() {
        const Analysis found = analysisOf(synthesize(1, 1).image);
        const Point core = found.micropatterns.reference.value().position;
        for (const GridShape shape : gridShapes) {
            const BlockVector vector = patternOf(found, LvqReading::Published, core)->read(shape);
            const BlockGrid grid = blocksAround(found.micropatterns.image, core, shape);
            QCOMPARE(vector.blocks.size(), grid.blocks.size());
            for (std::size_t block = 0; block < grid.blocks.size(); ++block) {
                QCOMPARE(vector.blocks[block][1], grid.blocks[block].histogram.rising);
            }
        }
    }

    void theTolerantReadingFindsATurnAndAMisplacedCore() {
        const SyntheticFinger finger = makeFinger(3, PatternClass::LeftLoop);
        const SyntheticImpression upright = makeImpression(finger, {.distortion = 0});
        const SyntheticImpression turned = makeImpression(finger, {.seed = 2, .turn = radians(24), .distortion = 0});
        const BlockVector codebook =
            patternOf(analysisOf(upright.image), LvqReading::Tolerant, upright.truth.cores.at(0).position)
                ->read(gridShapes.back());
        const Point misplaced = turned.truth.cores.at(0).position + Point(Scale{}.pixels(2), 0);
        const GridFit fit = patternOf(analysisOf(turned.image), LvqReading::Tolerant, misplaced)->bestFit(codebook);
        QVERIFY(std::abs(degrees(fit.pose.angle()) - 24) < 7);
        QVERIFY(std::abs(fit.pose.shiftMillimetres() - 2) < 0.6);
    }

    void unitsAreAddedUntilEveryTrainingPatternIsRecognised() {
        // Classes 0 and 1 each hold two fingers, and the second finger of class 0 is also like class 2.
        std::vector<BlockPattern> patterns;
        for (const auto& [finger, impression] : {std::pair{1, 1}, {2, 1}, {3, 1}, {3, 2}, {4, 1}}) {
            patterns.push_back(*patternOf(analysisOf(synthesize(finger, impression).image), LvqReading::Tolerant));
        }
        const std::vector<TrainingPattern> taught{
            {&patterns[0], 0}, {&patterns[1], 1}, {&patterns[2], 2}, {&patterns[3], 0}, {&patterns[4], 1}};
        std::vector<TrainingRound> seen;
        const LvqNetwork network =
            trainLvq(taught, {.threads = 1, .onRound = [&](const TrainingRound& round) { seen.push_back(round); }});
        QVERIFY(seen == network.rounds);
        QCOMPARE(seen.front().units(), 3);
        QVERIFY(seen.front().errors > 0 && seen.back().errors == 0 && seen.back().units() > 3);
        for (const TrainingPattern& pattern : taught) {
            QCOMPARE(network.units[network.respond(*pattern.pattern).front().unit].finger, pattern.finger);
        }
        QVERIFY(trainLvq(taught, {.threads = 3}).rounds == seen);
    }

    void trainingEndsWhenOnePatternHasTwoClasses() {
        const BlockPattern pattern = *patternOf(analysisOf(synthesize(1, 1).image), LvqReading::Published);
        const BlockPattern other = *patternOf(analysisOf(synthesize(2, 1).image), LvqReading::Published);
        const std::vector<TrainingPattern> taught{{&pattern, 0}, {&other, 1}, {&pattern, 1}};
        QVERIFY(trainLvq(taught, {}).units.size() <= taught.size());
        QVERIFY(trainLvq({}, {}).units.empty());
    }

    void twoTrainingPrintsRecogniseNineInTen() {
        REQUIRE_REAL_DATA();
        double mean = 0;
        for (const QString& name : fvcSets()) {
            const LvqEvaluation evaluation = evaluateLvq({imagesIn(testing::realData("prints/" + name))},
                                                         {{LvqReading::Tolerant}, {gridShapes.back()}});
            mean += evaluation.readings[0].grids[0].recognition[1].rate().value() / 8;
        }
        qInfo() << "mean recognition" << mean;
        QVERIFY(mean >= 0.9);
    }

    void coresOfOneFingerFallWithinAMillimetre() {
        REQUIRE_REAL_DATA();
        int pairs = 0;
        int within = 0;
        for (const QString& name : fvcSets() + QStringList{"minex"}) {
            const PrintSet set{imagesIn(testing::realData("prints/" + name))};
            struct Cored {
                std::string label;
                std::vector<SingularPoint> cores;
                Scale scale;
                PreparedPrint prepared;
            };
            std::vector<Cored> prints(set.files.size());
            forEachIndex(prints.size(), 0, {}, [&](std::size_t index) {
                const Print print = set.open(index);
                const Analysis analysis = analysePrint(print);
                prints[index] = {print.label, analysis.marks.cores, analysis.working.scale,
                                 preparePrint(analysis, analysis.marks)};
            });
            std::erase_if(prints, [](const Cored& print) { return print.cores.empty(); });
            for (auto one = prints.begin(); one != prints.end(); ++one) {
                for (auto other = one + 1; other != prints.end() && other->label == one->label; ++other) {
                    const std::optional<double> miss = coreMiss(comparePrints(one->prepared, other->prepared, {}).match,
                                                                one->cores[0].position, other->cores[0].position);
                    ++pairs;
                    within += miss && other->scale.millimetres(*miss) <= 1 ? 1 : 0;
                }
            }
        }
        qInfo() << within << "of" << pairs << "pairs";
        QVERIFY(within >= 0.9 * pairs);
    }
};

RIDGEMARK_TEST(LvqTest)

} // namespace ridgemark

#include "lvq_test.moc"
