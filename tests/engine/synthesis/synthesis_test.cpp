#include "engine/core/angles.h"
#include "engine/core/scale.h"
#include "engine/synthesis/impression.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace ridgemark {
namespace {

double likeness(const cv::Mat& first, const cv::Mat& second) {
    cv::Mat1f correlation;
    cv::matchTemplate(first, second, correlation, cv::TM_CCOEFF_NORMED);
    return correlation(0, 0);
}

/// A square around a minutia, turned so that the minutia points to the right.
cv::Mat1f patchAround(const cv::Mat& image, const Minutia& minutia, int side) {
    const Affine toPatch = Affine::similarity(1, -minutia.angle, minutia.position)
                               .then(Affine::translation(centreOf({side, side}) - minutia.position));
    cv::Mat patch;
    cv::warpAffine(image, patch, toPatch.matrix(), {side, side});
    return patch;
}

/// The strongest wave's number of ridges along a column.
double ridgesAlong(const cv::Mat1f& column) {
    constexpr int fineness = 16;
    cv::Mat1f padded(1, column.rows * fineness, 0.0F);
    cv::Mat1f(column.t() - cv::mean(column)).copyTo(padded.colRange(0, column.rows));
    cv::Mat2f spectrum;
    cv::dft(padded, spectrum, cv::DFT_COMPLEX_OUTPUT);
    const cv::Vec2f* first = spectrum[0];
    const cv::Vec2f* peak = std::ranges::max_element(first, first + spectrum.cols / 2, {},
                                                     [](const cv::Vec2f& bin) { return bin.dot(bin); });
    return static_cast<double>(peak - first) / fineness;
}

} // namespace

class SynthesisTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedAlwaysGivesTheSamePrint() {
        const SyntheticImpression first = synthesize(3, 1);
        const SyntheticImpression again = synthesize(3, 1);
        QCOMPARE(cv::norm(first.image, again.image), 0.0);
        QVERIFY(first.truth == again.truth);
        QVERIFY(first.truth != synthesize(3, 2).truth);
        QVERIFY(std::abs(likeness(makeFinger(3).relief, makeFinger(4).relief)) < 0.2);
    }

    void eachPatternHasItsCoresAndDeltas() {
        const Marks arch = makeFinger(1, PatternClass::Arch).truth;
        QVERIFY(arch.cores.empty() && arch.deltas.empty());
        const Marks left = makeFinger(1, PatternClass::LeftLoop).truth;
        QVERIFY(left.deltas.at(0).position.x > left.cores.at(0).position.x);
        const Marks right = makeFinger(1, PatternClass::RightLoop).truth;
        QVERIFY(right.deltas.at(0).position.x < right.cores.at(0).position.x);
        const Marks whorl = makeFinger(1, PatternClass::Whorl).truth;
        QVERIFY(whorl.cores.at(0).position.y < whorl.cores.at(1).position.y);
        QCOMPARE(whorl.deltas.size(), 2U);
    }

    void minutiaeAreAsDenseAsOnRealFingers() {
        for (std::uint64_t finger = 1; finger <= 6; ++finger) {
            const SyntheticImpression print = synthesize(finger, 1);
            const double area = cv::countNonZero(print.contact) * std::pow(Scale{}.millimetres(1), 2);
            const double density = static_cast<double>(print.truth.minutiae.size()) / area;
            QVERIFY2(density > 0.12 && density < 0.3, qPrintable(QString::number(density)));
        }
    }

    void aMinutiaPointsToTheSideWithTheExtraRidge() {
        const SyntheticFinger finger = makeFinger(5, PatternClass::Arch);
        int right = 0;
        for (const Minutia& minutia : finger.truth.minutiae) {
            const cv::Mat1f patch = patchAround(finger.relief, minutia, 27);
            right += static_cast<int>(ridgesAlong(patch.col(25)) > ridgesAlong(patch.col(5)));
        }
        QCOMPARE_GT(right, 0.9 * static_cast<double>(finger.truth.minutiae.size()));
    }

    void aRidgeLiesAheadOfAnEndingAndAValleyAheadOfABifurcation() {
        const SyntheticFinger finger = makeFinger(6);
        double endings = 0;
        double bifurcations = 0;
        for (const Minutia& minutia : finger.truth.minutiae) {
            const float ahead = patchAround(finger.relief, minutia, 21)(10, 18);
            (minutia.type == MinutiaType::Ending ? endings : bifurcations) += ahead;
        }
        const auto count = static_cast<double>(finger.truth.minutiae.size());
        QCOMPARE_GT(endings, 0.1 * count);
        QCOMPARE_LT(bifurcations, -0.1 * count);
    }

    void theTruthFollowsTheSkinThroughShiftTurnAndDistortion() {
        const SyntheticFinger finger = makeFinger(7);
        const SyntheticImpression print =
            makeImpression(finger, {.shift = {14, -9}, .turn = radians(130), .distortion = 6});
        double total = 0;
        for (const Minutia& placed : print.truth.minutiae) {
            const Minutia& original = *std::ranges::find(finger.truth.minutiae, placed.id, &Minutia::id);
            QVERIFY(print.contact(cv::Point(placed.position)) != 0);
            total += likeness(patchAround(finger.relief, original, 21), patchAround(~print.image, placed, 21));
        }
        QCOMPARE_GT(total / static_cast<double>(print.truth.minutiae.size()), 0.75);
    }

    void pressureDarkensAndContactShrinks() {
        const SyntheticFinger finger = makeFinger(8);
        const SyntheticImpression dry = makeImpression(finger, {.pressure = -0.8});
        const SyntheticImpression pressed = makeImpression(finger, {.pressure = 0.8});
        QCOMPARE_GT(cv::mean(dry.image, dry.contact)[0], cv::mean(pressed.image, pressed.contact)[0] + 40);
        const SyntheticImpression mark = makeImpression(finger, poorMark(1));
        QCOMPARE_LT(2 * cv::countNonZero(mark.contact), cv::countNonZero(dry.contact));
        QVERIFY(!mark.truth.minutiae.empty());
    }
};

RIDGEMARK_TEST(SynthesisTest)

} // namespace ridgemark

#include "synthesis_test.moc"
