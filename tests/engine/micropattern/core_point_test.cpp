#include "engine/core/angles.h"
#include "engine/core/scale.h"
#include "engine/micropattern/micropatterns.h"
#include "engine/synthesis/impression.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>

namespace ridgemark {
namespace {

Micropatterns micropatternsOf(const SyntheticImpression& print) {
    return findMicropatterns(print.image, findRidges(print.image));
}

double millimetresBetween(Point first, Point second) {
    return Scale{}.millimetres(distance(first, second));
}

/// Wide enough to show the deltas.
ImpressionOptions rolled(double turn) {
    return {.size = {560, 560}, .turn = turn, .contact = 1.4};
}

} // namespace

class CorePointTest : public QObject {
    Q_OBJECT

private slots:
    void coresDeltasAndClassAreFoundAtAnyTurn() {
        std::uint64_t seed = 0;
        for (const PatternClass pattern : {PatternClass::LeftLoop, PatternClass::RightLoop, PatternClass::Whorl}) {
            for (const double turn : {0, 70, 200}) {
                const SyntheticImpression print = makeImpression(makeFinger(++seed, pattern), rolled(radians(turn)));
                const SingularPoints found = micropatternsOf(print).singular;
                QCOMPARE(found.pattern, pattern);
                QCOMPARE(found.cores.size(), print.truth.cores.size());
                QCOMPARE_LT(millimetresBetween(found.cores.front().position, print.truth.cores.front().position), 0.75);
                QCOMPARE(found.deltas.size(), print.truth.deltas.size());
                for (const SingularPoint& delta : print.truth.deltas) {
                    QVERIFY(std::ranges::any_of(found.deltas, [&delta](Point point) {
                        return millimetresBetween(point, delta.position) < 0.75;
                    }));
                }
            }
        }
    }

    void thePapersSearchConfirmsTheCoreOfUprightLoops() {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const SyntheticFinger finger =
                makeFinger(seed, seed % 2 == 0 ? PatternClass::LeftLoop : PatternClass::RightLoop);
            const SyntheticImpression print = makeImpression(finger, ordinaryImpression(seed));
            const Micropatterns found = micropatternsOf(print);
            const Point core = print.truth.cores.front().position;
            QCOMPARE_LT(millimetresBetween(found.search.intersection.value(), core), 4);
            QCOMPARE_LT(millimetresBetween(found.search.blocks.value().core.centre(), core), 1.5);
            QCOMPARE(found.reference.value().source, ReferenceSource::ConfirmedCore);
        }
    }

    void anUpturnedLoopKeepsItsCoreWithoutThePapersSearch() {
        const SyntheticImpression print = makeImpression(makeFinger(1, PatternClass::LeftLoop), {.turn = pi});
        const ReferencePoint reference = micropatternsOf(print).reference.value();
        QCOMPARE(reference.source, ReferenceSource::FlowCore);
        QCOMPARE_LT(millimetresBetween(reference.position, print.truth.cores.front().position), 0.75);
    }

    void anArchHasNoCoreAndFallsBackOnItsSummit() {
        const SyntheticImpression print = makeImpression(makeFinger(2, PatternClass::Arch));
        const Micropatterns found = micropatternsOf(print);
        QVERIFY(found.singular.cores.empty());
        QCOMPARE(found.singular.pattern, PatternClass::Arch);
        QCOMPARE(found.reference.value().source, ReferenceSource::GreatestCurvature);
        QCOMPARE_LT(std::abs(found.reference->position.x - centreOf(print.image.size()).x), 35);
    }

    void aFragmentIsGivenNoClass() {
        const SyntheticFinger finger = makeFinger(3, PatternClass::Whorl);
        const Micropatterns tip = micropatternsOf(makeImpression(finger, {.contact = 0.4, .contactShift = {0, -160}}));
        QVERIFY(tip.singular.cores.empty());
        QCOMPARE(tip.singular.pattern, PatternClass::Unknown);
    }

    void aBlankImageHasNoReferencePoint() {
        const cv::Mat1b blank(200, 200, 255);
        const Micropatterns found = findMicropatterns(blank, findRidges(blank));
        QVERIFY(!found.reference && !found.search.intersection);
    }
};

RIDGEMARK_TEST(CorePointTest)

} // namespace ridgemark

#include "core_point_test.moc"
