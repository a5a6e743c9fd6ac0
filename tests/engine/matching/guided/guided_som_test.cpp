#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "engine/formats/open_print.h"
#include "engine/synthesis/degradation.h"
#include "engine/synthesis/impression.h"
#include "engine/workflows/compare_prints.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <hwy/targets.h>
#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

// Different fingers stay far below the first, and plain impressions of one finger far above the second.
constexpr double strangerCeiling = 6;
constexpr double mateFloor = 20;

Print printAt(const cv::Mat& pixels, double ppi = workingPpi) {
    Print print = makePrint(pixels, "synthetic", std::nullopt);
    print.scale = Scale{ppi, ScaleSource::Set};
    return print;
}

PreparedPrint prepared(const cv::Mat& pixels, double ppi = workingPpi) {
    return preparePrint(printAt(pixels, ppi));
}

double scoreOf(const PreparedPrint& questioned, const PreparedPrint& known, const GuidedOptions& options = {}) {
    return comparePrints(questioned, known, {.guided = options}).match.score;
}

/// The share of the pairs, among those on a true minutia, that lead to the same minutia in the other impression.
double shareOfTruePairs(const Match& match, const Marks& questioned, const Marks& known) {
    int checked = 0;
    int right = 0;
    for (const Correspondence& pair : match.pairs) {
        for (const Minutia& one : questioned.minutiae) {
            const auto other = std::ranges::find(known.minutiae, one.id, &Minutia::id);
            if (other != known.minutiae.end() && distance(one.position, pair.questioned) < 6) {
                ++checked;
                right += distance(other->position, pair.known) < 12 ? 1 : 0;
            }
        }
    }
    return checked < 8 ? 0 : static_cast<double>(right) / checked;
}

} // namespace

class GuidedSomTest : public QObject {
    Q_OBJECT

    SyntheticFinger finger_ = makeFinger(11);
    SyntheticImpression card_ = makeImpression(finger_, {.seed = 1});
    SyntheticImpression second_ = makeImpression(finger_, {.seed = 2, .shift = {12, -9}, .turn = 0.2});
    PreparedPrint known_ = prepared(card_.image);
    PreparedPrint stranger_ = prepared(synthesize(12, 1).image);

private slots:
    void pairsAreTheTrueOnesAtAnyRotation() {
        for (int turn = 0; turn < 360; turn += 47) {
            const SyntheticImpression turned =
                makeImpression(finger_, {.seed = 3, .size = {480, 480}, .turn = radians(turn)});
            const PreparedPrint questioned = prepared(turned.image);
            const Match match = comparePrints(questioned, known_, {}).match;
            QVERIFY(match.score > mateFloor);
            QVERIFY(shareOfTruePairs(match, turned.truth, card_.truth) > 0.9);
            QVERIFY(!match.oppositePolarity);
            QVERIFY(scoreOf(questioned, stranger_) < strangerCeiling);
        }
    }

    void twistedSkinAndAWrongScaleStillMatch() {
        Random random(1);
        for (int trial = 0; trial < 5; ++trial) {
            QVERIFY(scoreOf(prepared(twistSkin(second_.image, random)), known_) > mateFloor);
        }
        for (const double error : {0.85, 1.15}) {
            QVERIFY(scoreOf(prepared(second_.image, workingPpi * error), known_) > mateFloor);
            QVERIFY(scoreOf(known_, prepared(second_.image, workingPpi * error)) > mateFloor);
        }
    }

    void swappingThePrintsChangesLittle() {
        for (std::uint64_t finger = 1; finger <= 5; ++finger) {
            const PreparedPrint one = prepared(synthesize(finger, 1).image);
            const PreparedPrint other = prepared(synthesize(finger, 2).image);
            QVERIFY(std::abs(scoreOf(one, other) / scoreOf(other, one) - 1) < 0.1);
        }
    }

    void lightRidgesAreFoundAndReported() {
        const Comparison whole = comparePrints(prepared(255 - second_.image), known_, {});
        QVERIFY(whole.match.score > 0.95 * scoreOf(prepared(second_.image), known_));
        QCOMPARE(whole.warnings.size(), 1);

        // With no surface in view, only the comparison can tell.
        const cv::Mat1b middle = second_.image(cv::Rect(120, 130, 180, 200));
        const Comparison cropped = comparePrints(prepared(255 - middle), known_, {});
        QVERIFY(cropped.match.oppositePolarity);
        QCOMPARE(cropped.warnings.size(), 1);
        QVERIFY(cropped.match.score > 0.8 * scoreOf(prepared(middle), known_));
    }

    void aMirroredReadingIsTriedOnlyOnRequest() {
        cv::Mat1b flipped;
        cv::flip(second_.image, flipped, 1);
        Marks truth = second_.truth;
        for (Minutia& minutia : truth.minutiae) {
            minutia = mapped(minutia, Affine::mirror(flipped.cols));
        }
        QVERIFY(scoreOf(prepared(flipped), known_) < strangerCeiling);
        const CompareOptions both{.guided = {.tryMirrored = true}};
        const Match match = comparePrints(prepared(flipped), known_, both).match;
        QVERIFY(match.mirrored);
        QVERIFY(shareOfTruePairs(match, truth, card_.truth) > 0.9);
        QVERIFY(!comparePrints(prepared(second_.image), known_, both).match.mirrored);
    }

    void correctingPoorMarksRaisesTheScoreOfMatesOnly() {
        constexpr int marks = 12;
        int raised = 0;
        double mateGain = 0;
        double strangerGain = 0;
        for (std::uint64_t seed = 1; seed <= marks; ++seed) {
            const SyntheticImpression mark = makeImpression(finger_, poorMark(seed));
            const Analysis analysis = analysePrint(printAt(mark.image));
            Marks corrected = mark.truth;
            for (Minutia& minutia : corrected.minutiae) {
                minutia.origin = MarkOrigin::Examiner;
            }
            const PreparedPrint before = preparePrint(analysis, analysis.marks);
            const PreparedPrint after = preparePrint(analysis, corrected);
            const double gain = scoreOf(after, known_) - scoreOf(before, known_);
            raised += gain > 0 ? 1 : 0;
            mateGain += gain / marks;
            strangerGain += (scoreOf(after, stranger_) - scoreOf(before, stranger_)) / marks;
            QVERIFY(scoreOf(after, stranger_) < strangerCeiling);
        }
        qInfo("Raised %d of %d; mean gain %.2f with the mate and %.2f with a stranger", raised, marks, mateGain,
              strangerGain);
        QVERIFY(raised >= marks - 2);
        QVERIFY(mateGain > 2);
        QVERIFY(strangerGain < 0.2);
    }

    void deletedMovedAndExcludedMinutiaeLeaveThePairs() {
        Print print = printAt(second_.image);
        const Analysis analysis = analysePrint(print);
        const Match all = comparePrints(preparePrint(analysis, analysis.marks), known_, {}).match;
        const MarkId deleted = *all.pairs[0].questionedMark;
        const MarkId turnedAround = *all.pairs[1].questionedMark;
        Marks marks = analysis.marks;
        std::erase_if(marks.minutiae, [&](const Minutia& minutia) { return minutia.id == deleted; });
        std::ranges::find(marks.minutiae, turnedAround, &Minutia::id)->angle += pi;
        const Match edited = comparePrints(preparePrint(analysis, marks), known_, {}).match;
        QCOMPARE(edited.pairs.size(), all.pairs.size() - 2);
        QVERIFY(edited.score < all.score);

        print.region = {{0, 0}, {399, 0}, {399, 240}, {0, 240}};
        const Match upper = comparePrints(preparePrint(print), known_, {}).match;
        QVERIFY(upper.overlapSquareMillimetres < 0.7 * all.overlapSquareMillimetres);
        QVERIFY(!upper.pairs.empty());
        QVERIFY(std::ranges::all_of(upper.pairs, [](const Correspondence& pair) { return pair.questioned.y < 240; }));
    }

    void theMapMustBearOutAPinnedPair() {
        const PreparedPrint questioned = prepared(second_.image);
        const Match free = comparePrints(questioned, known_, {}).match;
        const Correspondence& first = free.pairs.front();
        const auto farthest = std::ranges::max_element(
            free.pairs, {}, [&](const Correspondence& pair) { return distance(pair.known, first.known); });
        QVERIFY(scoreOf(questioned, known_, {.pinned = {{*first.questionedMark, *first.knownMark}}}) >
                0.95 * free.score);
        const Comparison misled =
            comparePrints(questioned, known_, {.guided = {.pinned = {{*first.questionedMark, *farthest->knownMark}}}});
        QVERIFY(misled.match.score < strangerCeiling);
        QCOMPARE(misled.warnings.size(), 1);
    }

    void aGraftOfOtherSkinIsShownAsDisagreement() {
        cv::Mat1b grafted = second_.image.clone();
        const cv::Rect graft(210, 130, 70, 70);
        cv::rotate(second_.image(graft), grafted(graft), cv::ROTATE_90_CLOCKWISE);
        const Match match = comparePrints(prepared(grafted), known_, {}).match;
        int inside = 0;
        int outside = 0;
        for (const MeshNode& node : match.mesh) {
            (graft.contains(node.questioned) ? inside : outside) += node.agreement == Agreement::Disagrees ? 1 : 0;
        }
        QVERIFY(inside >= 12);
        QVERIFY(outside < inside);
    }

    void theTraceEndsInTheResultAndChangesNothing() {
        const PreparedPrint questioned = prepared(second_.image);
        Match traced = comparePrints(questioned, known_, {.recordTrace = true}).match;
        const Trace trace = *std::exchange(traced.trace, std::nullopt);
        QCOMPARE(traced, comparePrints(questioned, known_, {}).match);
        QVERIFY(std::ranges::count(trace.steps, StepKind::Seed, &TraceStep::kind) > 10);
        QCOMPARE(trace.steps[trace.resultStep].kind, StepKind::Result);

        const std::vector<NeuronState> states = trace.statesAt(trace.resultStep);
        std::size_t settledMarks = 0;
        for (std::size_t neuron = 0; neuron < states.size(); ++neuron) {
            if (trace.neurons[neuron].mark && states[neuron].status == NeuronStatus::Settled) {
                ++settledMarks;
                const auto pair =
                    std::ranges::find(traced.pairs, trace.neurons[neuron].mark, &Correspondence::questionedMark);
                QVERIFY(pair != traced.pairs.end());
                QCOMPARE(pair->known, states[neuron].known);
            }
        }
        QCOMPARE(settledMarks, traced.pairs.size());
    }

    void everyVectorTargetGivesNearlyTheSameScore() {
        const double usual = scoreOf(prepared(second_.image), known_);
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::GetChosenTarget().Update(target);
            const double score = scoreOf(prepared(second_.image), prepared(card_.image));
            hwy::GetChosenTarget().DeInit();
            QVERIFY2(std::abs(score / usual - 1) < 0.02, hwy::TargetName(target));
        }
    }
};

RIDGEMARK_TEST(GuidedSomTest)

} // namespace ridgemark

#include "guided_som_test.moc"
