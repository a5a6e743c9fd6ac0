#include "engine/formats/open_print.h"
#include "engine/matching/classic/neurons.h"
#include "engine/synthesis/impression.h"
#include "engine/workflows/compare_prints.h"
#include "engine/workflows/transform_print.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <opencv2/imgproc.hpp>

namespace ridgemark {

class ComparePrintsTest : public QObject {
    Q_OBJECT

    static constexpr CompareOptions classic{.method = Method::Classic};
    Print print_;
    Analysis analysis_;

    [[nodiscard]] Comparison compareWithItself(const Marks& marks) const {
        return comparePrints(analysis_, marks, analysis_, {}, classic);
    }

private slots:
    void initTestCase() {
        print_ = makePrint(synthesize(1, 1).image, "1_1.png", workingPpi);
        analysis_ = analysePrint(print_);
    }

    void positionsAreInTheOriginalPixelsOfEachPrint() {
        cv::Mat doubled;
        cv::resize(print_.image->pixels, doubled, {}, 2, 2, cv::INTER_CUBIC);
        const Comparison comparison =
            comparePrints(preparePrint(makePrint(doubled, "large.png", 2 * workingPpi)), preparePrint(print_),
                          {.method = Method::Classic, .recordTrace = true});
        const Match& match = comparison.match;
        QVERIFY(match.pairs.size() >= 8);
        for (const Correspondence& pair : match.pairs) {
            QVERIFY(distance(2 * pair.known + Point(0.5, 0.5), pair.questioned) < 2);
        }
        QCOMPARE(match.trace->neurons.front().questioned, match.pairs.front().questioned);
        QCOMPARE(match.trace->statesAt(match.trace->resultStep).front().known, match.pairs.front().known);
    }

    void theCorrectedMarksAreTheNeurons() {
        const Minutia added{MarkId{900}, {200, 240}, 0, MinutiaType::Ending, 1, MarkOrigin::Examiner};
        const Minutia offTheImage{MarkId{901}, {-50, 240}, 0, MinutiaType::Bifurcation};
        const Minutia kept = classicNeurons(analysis_.marks.minutiae).front();
        const Comparison comparison = compareWithItself({.minutiae = {kept, offTheImage, added}});
        QCOMPARE(comparison.match.pairs.size(), 2U);
        QCOMPARE(comparison.match.pairs[0].questionedMark, kept.id);
        QCOMPARE(comparison.match.pairs[1].questionedMark, added.id);
        QCOMPARE(comparison.warnings.size(), 1U);
    }

    void theExaminersGradesLeaveTheScoreAlone() {
        const auto scoreWith = [this](Confidence grade) {
            Marks marks = analysis_.marks;
            for (Minutia& minutia : marks.minutiae) {
                minutia.origin = MarkOrigin::Examiner;
                minutia.confidence = grade;
            }
            return comparePrints(analysis_, marks, analysis_, analysis_.marks, {}).match.score;
        };
        QCOMPARE(scoreWith(Confidence::Red), scoreWith(Confidence::Unstated));
    }

    void aPrintWithoutNeuronsCannotBeAssessed() { QVERIFY(compareWithItself({}).cannotAssess); }

    void aBlankPrintOnEitherSideCannotBeAssessed() {
        const PreparedPrint blank = preparePrint(makePrint(cv::Mat1b(300, 300, 255), "blank.png", workingPpi));
        const PreparedPrint clear = preparePrint(analysis_, analysis_.marks);
        for (const Comparison& comparison : {comparePrints(blank, clear, {}), comparePrints(clear, blank, {})}) {
            QCOMPARE(comparison.cannotAssess.value().english(), blank.cannotAssess.value().english());
            QVERIFY(comparison.match == Match{});
        }
    }

    void aTransformedPrintKeepsTheScaleAndMovesTheRegion() {
        Print original = print_;
        original.region = {{50, 50}, {300, 50}, {300, 400}};
        const Scale scale{512, ScaleSource::Set};
        const Print moved = transformPrint(original, scale, {.shift = {7, 0}});
        QVERIFY(moved.scale == scale);
        QVERIFY(distance(moved.region[1], {307, 50}) < 1e-9);
    }
};

RIDGEMARK_TEST(ComparePrintsTest)

} // namespace ridgemark

#include "compare_prints_test.moc"
