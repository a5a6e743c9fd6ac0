#include "engine/core/angles.h"
#include "engine/inspection/adjusted_view.h"
#include "engine/inspection/mark_fit.h"
#include "engine/inspection/ridge_count.h"
#include "engine/inspection/warp.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

/// Smooth noise around 0, which fits itself in one place only.
cv::Mat1f inspectedTexture(int seed) {
    cv::Mat1f texture(300, 300);
    cv::RNG(seed).fill(texture, cv::RNG::NORMAL, 0, 4);
    cv::GaussianBlur(texture, texture, {}, 2.5);
    return texture;
}

template <typename Map>
Match meshOf(const Map& map) {
    Match match;
    for (int row = 0; row < 11; ++row) {
        for (int column = 0; column < 11; ++column) {
            const Point place(90 + 12 * column, 90 + 12 * row);
            match.mesh.push_back({{column, row}, place, map(place), 1, Agreement::Agrees});
        }
    }
    return match;
}

} // namespace

class InspectionTest : public QObject {
    Q_OBJECT

private slots:
    void aDeformationFollowsBentSkinInBothDirections() {
        for (const bool mirrored : {false, true}) {
            const Affine placing = (mirrored ? Affine::mirror(300) : Affine{}).then(Affine::similarity(2, 1));
            const auto truth = [&](Point place) { return placing(place + Point(5 * std::sin(place.y / 40), 0)); };
            Match match = meshOf(truth);
            match.mesh[60].known += Point(40, 40);
            match.mesh[60].agreement = Agreement::Disagrees;
            const Deformation deformation = Deformation::of(match).value();
            for (const Point place : {Point(150, 150), Point(107, 185), Point(196, 113)}) {
                QVERIFY(deformation.covers(place));
                QVERIFY(distance(deformation(place), truth(place)) < 1);
                QVERIFY(distance(deformation.inverse()(truth(place)), place) < 0.5);
            }
            QVERIFY(!deformation.covers({20, 150}));
            QCOMPARE(deformation.overall().mirrors(), mirrored);
        }
        QVERIFY(!Deformation::of({}));
    }

    void aWarpedPrintLiesOnTheOther() {
        const Affine map = Affine::similarity(1, 0.7, {150, 150});
        WorkingImage staying;
        WorkingImage bent;
        inspectedTexture(1).convertTo(staying.grey, CV_8U, 80, 128);
        cv::warpAffine(staying.grey, bent.grey, map.matrix(), staying.grey.size(), cv::INTER_CUBIC);
        const WarpedPrint warped = warpOnto(staying, bent, Deformation::of(meshOf(map)).value());
        const cv::Mat under = staying.grey(cv::Rect(cv::Point(warped.toOriginal({0, 0})), warped.grey.size()));
        QCOMPARE(cv::countNonZero(warped.overlap), 121 * 121);
        QVERIFY(cv::norm(under, warped.grey, cv::NORM_INF, warped.overlap) < 8);
    }

    void ridgesAreCountedBetweenTheMarksOwn() {
        RidgeMaps ridges;
        ridges.enhanced = cv::Mat1f(200, 200);
        for (int x = 0; x < 200; ++x) {
            ridges.enhanced.col(x).setTo(std::cos(2 * pi * x / 10));
        }
        ridges.area = cv::Mat1b(50, 50, 255);
        ridges.quality = cv::Mat1f(50, 50, 1.0F);
        ridges.period = cv::Mat1f(50, 50, 10.0F);
        QCOMPARE(countRidges(ridges, {20, 20}, {100, 150}).crossings.size(), 7U);
        QCOMPARE(countRidges(ridges, {103, 20}, {17, 20}).crossings.size(), 7U);
        QCOMPARE(countRidges(ridges, {20, 20}, {20, 150}).crossings.size(), 0U);
        QVERIFY(countRidges(ridges, {20, 20}, {100, 150}).clear);
        QVERIFY(!countRidges(ridges, {20, 20}, {300, 20}).clear);
    }

    void patchesFitDespiteAnUnsteadyHand() {
        const MarkedRidges questioned{inspectedTexture(1), {.position = {140, 160}, .angle = 1}};
        for (const bool mirrored : {false, true}) {
            const Affine map = (mirrored ? Affine::mirror(300) : Affine{}).then(Affine::similarity(1, 2, {150, 150}));
            MarkedRidges known{{}, mapped(questioned.minutia, map)};
            cv::warpAffine(questioned.enhanced, known.enhanced, map.matrix(), {300, 300});
            known.minutia.angle += radians(15);
            known.minutia.position.x += 1;
            const MarkFit fit = fitMarks(questioned, known, mirrored);
            QVERIFY(fit.similarity > 0.95);
            QVERIFY(std::abs(turnBetween(fit.toKnown.mapAngle(0), map.mapAngle(0))) < radians(3));
            QVERIFY(fitMarks(questioned, {inspectedTexture(2), known.minutia}, mirrored).similarity < 0.6);
        }
    }

    void automaticLevelsSpreadAFaintRegion() {
        cv::Mat1b pixels(100, 200, std::uint8_t{0});
        pixels.colRange(100, 150) = 100;
        pixels.colRange(150, 200) = 120;
        Print print{.image = std::make_shared<SourceImage>(SourceImage{.file = nullptr, .pixels = pixels}),
                    .region = {{110, 10}, {190, 10}, {190, 90}, {110, 90}}};
        print.adjustments = {automaticLevels(toneHistogram(print)), Invert{}};
        const AdjustedPixels adjusted = adjustedPixels(print);
        QCOMPARE(adjusted.toOriginal({0, 0}), Point(110, 10));
        QCOMPARE(adjusted.grey(0, 0), 255);
        QCOMPARE(adjusted.grey(0, 79), 0);
        QVERIFY(isInverted(print));
    }
};

RIDGEMARK_TEST(InspectionTest)

} // namespace ridgemark

#include "inspection_test.moc"
