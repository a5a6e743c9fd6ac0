#include "engine/core/angles.h"
#include "engine/minutiae/verification.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

using Strokes = std::vector<std::vector<cv::Point>>;

/// The minutiae of ridges drawn by hand on a clear print of period 10.
Extraction extractFromStrokes(const Strokes& strokes) {
    const cv::Size cells(30, 30);
    RidgeMaps ridges;
    ridges.area = cv::Mat1b(cells, 255);
    ridges.period = cv::Mat1f(cells, 10);
    ridges.quality = cv::Mat1f(cells, 1);
    ridges.binary = cv::Mat1b::zeros(cells * cellSize);
    cv::polylines(ridges.binary, strokes, false, 255);
    return extractMinutiae(ridges);
}

} // namespace

class VerificationTest : public QObject {
    Q_OBJECT

private slots:
    void bothKindsPointToTheSideWithTheExtraRidge() {
        const Extraction found = extractFromStrokes(
            {{{60, 30}, {119, 30}}, {{0, 80}, {60, 80}, {65, 75}, {119, 75}}, {{60, 80}, {65, 85}, {119, 85}}});
        QCOMPARE(found.minutiae.size(), 2);
        QCOMPARE(found.minutiae[0].type, MinutiaType::Ending);
        QCOMPARE(found.minutiae[0].position, Point(60, 30));
        QCOMPARE(found.minutiae[1].type, MinutiaType::Bifurcation);
        QCOMPARE(found.minutiae[1].position, Point(60, 80));
        for (const Minutia& minutia : found.minutiae) {
            QVERIFY(std::abs(turnBetween(minutia.angle, 0)) < radians(2));
        }
    }

    void falseMinutiaeAreKeptWithTheirReason() {
        const std::vector<cv::Point> ridge{{0, 60}, {119, 60}};
        const std::vector<std::pair<Rejection, Strokes>> cases{
            {Rejection::Spur, {ridge, {{60, 60}, {60, 55}}}},
            {Rejection::Bridge, {ridge, {{0, 68}, {119, 68}}, {{60, 60}, {60, 68}}}},
            {Rejection::Hole, {{{0, 60}, {55, 60}, {59, 56}, {63, 60}, {119, 60}}, {{55, 60}, {59, 64}, {63, 60}}}},
            {Rejection::Island, {{{57, 60}, {63, 60}}}},
            {Rejection::Break, {{{0, 60}, {57, 60}}, {{63, 60}, {119, 60}}}}};
        for (const auto& [reason, strokes] : cases) {
            const Extraction found = extractFromStrokes(strokes);
            QVERIFY(found.minutiae.empty());
            QCOMPARE(std::ranges::count(found.rejected, reason, &RejectedMinutia::reason), 2);
        }
        const Extraction cutOff = extractFromStrokes({ridge});
        QCOMPARE(std::ranges::count(cutOff.rejected, Rejection::Border, &RejectedMinutia::reason), 2);
    }
};

RIDGEMARK_TEST(VerificationTest)

} // namespace ridgemark

#include "verification_test.moc"
