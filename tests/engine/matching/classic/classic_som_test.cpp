#include "engine/core/error.h"
#include "engine/evaluation/known_transform.h"
#include "engine/matching/classic/classic_som.h"
#include "engine/matching/classic/neurons.h"
#include "engine/matching/classic/score.h"
#include "engine/minutiae/extraction.h"
#include "engine/synthesis/impression.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <opencv2/core.hpp>

#include <limits>

namespace ridgemark {
namespace {

std::vector<Minutia> neuronsInARow(int count, double spacing) {
    std::vector<Minutia> neurons(count);
    for (int neuron = 0; neuron < count; ++neuron) {
        neurons[neuron].position = {neuron * spacing, 0};
    }
    return neurons;
}

} // namespace

class ClassicSomTest : public QObject {
    Q_OBJECT

    cv::Mat1b image_;
    cv::Mat1f enhanced_;
    cv::Mat1f mate_;
    std::vector<Minutia> neurons_;

private slots:
    void initTestCase() {
        image_ = synthesize(1, 1).image;
        const RidgeMaps ridges = findRidges(image_);
        enhanced_ = ridges.enhanced;
        neurons_ = classicNeurons(extractMinutiae(ridges).minutiae);
        mate_ = findRidges(synthesize(1, 2).image).enhanced;
        QVERIFY(neurons_.size() >= 8);
    }

    void findsAKnownTransformToWithinAPixel() {
        for (const KnownTransform& transform : {KnownTransform::affine1(), KnownTransform::affine2()}) {
            const Match match = matchClassic(enhanced_, neurons_, findRidges(transform.apply(image_)).enhanced, {});
            QVERIFY(KnownTruth(transform, image_.size()).rmse(match.pairs).value() < 1);
            QVERIFY(match.score > 0.85);
        }
    }

    void scoresAMateAboveStrangers() {
        const double mated = matchClassic(enhanced_, neurons_, mate_, {}).score;
        for (const std::uint64_t finger : {2, 3}) {
            QVERIFY(matchClassic(enhanced_, neurons_, findRidges(synthesize(finger, 1).image).enhanced, {}).score <
                    mated - 0.1);
        }
    }

    void theScoreCountsOnlyNeuronsThatAgreeOnAPlacing() {
        const Weights placing{1.05, radians(10), {20, -30}};
        std::vector<ScoredNeuron> neurons{{{-80, 0}, placing, 0.9}, {{0, 60}, placing, 0.9}, {{70, 0}, placing, 0.9}};
        QCOMPARE(classicScore(neurons), 0.9);
        neurons[0].weights.shift.x += 8;
        QCOMPARE(classicScore(neurons), 0.9);
        neurons[0].weights.shift.x += 50;
        QCOMPARE(classicScore(neurons), 0.9 * std::pow(2.0 / 3, 1.0 / 6));
    }

    void startsWithTheCentresOfTheImagesAligned() {
        cv::Mat1f padded;
        cv::copyMakeBorder(enhanced_, padded, 300, 300, 250, 250, cv::BORDER_CONSTANT);
        const Match match = matchClassic(enhanced_, neurons_, padded, {.iterations = 1}, true);
        const NeuronState start = match.trace->statesAt(0).front();
        QVERIFY(distance(start.known, neurons_.front().position + Point(250, 300)) < 1e-9);
        QVERIFY(match.score > 0.99);
    }

    void theSeedDecidesTheRunAndTracingDoesNotChangeIt() {
        const Match plain = matchClassic(enhanced_, neurons_, mate_, {});
        Match traced = matchClassic(enhanced_, neurons_, mate_, {}, true);
        QVERIFY(!plain.trace && traced.trace);
        traced.trace.reset();
        QVERIFY(traced == plain);
        QVERIFY(matchClassic(enhanced_, neurons_, mate_, {.seed = 2}) != plain);
    }

    void theTraceReplaysTheRun() {
        const ClassicOptions options;
        const Match match = matchClassic(enhanced_, neurons_, mate_, options, true);
        const Trace& trace = *match.trace;
        QCOMPARE(std::ssize(trace.steps), options.iterations + 1);
        QCOMPARE(trace.steps.front().kind, StepKind::Start);
        QVERIFY(qFuzzyCompare(trace.steps[201].radius, 0.7F * trace.steps[200].radius));

        std::vector<NeuronState> states(neurons_.size());
        for (const TraceStep& step : trace.steps) {
            QCOMPARE(step.changes.empty(), step.kind == StepKind::Update && !step.applied);
            QVERIFY(step.winner || !step.applied);
            step.applyTo(states);
            double mean = 0;
            for (const NeuronState& state : states) {
                mean += state.similarity / static_cast<double>(states.size());
            }
            QVERIFY(std::abs(mean - step.meanSimilarity) < 1e-5);
            QVERIFY(step.meanSimilarity <= trace.steps[trace.resultStep].meanSimilarity);
        }
        states = trace.statesAt(trace.resultStep);
        for (std::size_t neuron = 0; neuron < neurons_.size(); ++neuron) {
            QCOMPARE(match.pairs[neuron].known, states[neuron].known);
            QCOMPARE(match.pairs[neuron].questionedMark, neurons_[neuron].id);
            QCOMPARE(trace.neurons[neuron].questioned, neurons_[neuron].position);
        }
    }

    void extremeOptionsAndOneNeuronGiveAFiniteScore() {
        const ClassicOptions extreme{.epochLength = 1, .neighbourhoodDecay = 0.1, .inputWidth = 100, .patchRadius = 40};
        for (const std::size_t count : {1, 3}) {
            const double score = matchClassic(enhanced_, std::span(neurons_).first(count), mate_, extreme).score;
            QVERIFY(score >= 0 && score <= 1);
        }
    }

    void refusesOptionsOutOfRange() {
        for (const ClassicOptions& options :
             std::initializer_list<ClassicOptions>{{.iterations = 0},
                                                   {.epochLength = 0},
                                                   {.learningRate = 1.1},
                                                   {.neighbourhoodDecay = 0},
                                                   {.inputWidth = std::numeric_limits<double>::quiet_NaN()},
                                                   {.patchRadius = 41}}) {
            QVERIFY_THROWS_EXCEPTION(Error, (void)matchClassic(enhanced_, neurons_, mate_, options));
        }
    }

    void stopsWhenAsked() {
        std::stop_source stop;
        const Progress progress{stop.get_token(), [&](double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)matchClassic(enhanced_, neurons_, mate_, {}, false, progress));
    }

    void neuronsAreBifurcationsAndTheExaminersMarks() {
        QVERIFY(isClassicNeuron({.type = MinutiaType::Bifurcation}));
        QVERIFY(!isClassicNeuron({.type = MinutiaType::Ending}));
        QVERIFY(isClassicNeuron({.type = MinutiaType::Ending, .origin = MarkOrigin::Examiner}));
        QVERIFY(isClassicNeuron({.type = MinutiaType::Unknown, .origin = MarkOrigin::Imported}));
    }

    void warnsOfFewOrCrowdedNeurons() {
        QVERIFY(classicWarning(neuronsInARow(12, 50)));
        QVERIFY(!classicWarning(neuronsInARow(13, 50)));
        // Thirteen in a row spread over sqrt(14) spacings.
        QVERIFY(classicWarning(neuronsInARow(13, 26)));
        QVERIFY(!classicWarning(neuronsInARow(13, 27)));
    }

    void refusesNoNeuronsAndTooMany() {
        QVERIFY(classicRefusal({}));
        QVERIFY(!classicRefusal(neuronsInARow(2000, 1)));
        QVERIFY(classicRefusal(neuronsInARow(2001, 1)));
    }
};

RIDGEMARK_TEST(ClassicSomTest)

} // namespace ridgemark

#include "classic_som_test.moc"
