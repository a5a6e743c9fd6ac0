#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "engine/enhancement/ridge_maps.h"
#include "engine/synthesis/impression.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

/// Straight ridges in the left two thirds of a noisy image.
struct Grating {
    double orientation = 0;
    double period = 9;

    [[nodiscard]] double ridgeAt(Point at) const {
        return std::cos(2 * pi * directionOf(orientation + pi / 2).dot(at) / period);
    }

    [[nodiscard]] cv::Mat1b image(Random& random) const {
        cv::Mat1b grey(163, 241);
        for (int y = 0; y < grey.rows; ++y) {
            for (int x = 0; x < grey.cols; ++x) {
                const double ink = x < 160 ? 30 * (1 + ridgeAt(Point(x, y))) : 0;
                grey(y, x) = cv::saturate_cast<std::uint8_t>(180 - ink + 15 * random.normal());
            }
        }
        return grey;
    }
};

double shareOnRidges(const RidgeMaps& maps, const Grating& truth, cv::Rect window) {
    int right = 0;
    for (int y = window.y; y < window.br().y; ++y) {
        for (int x = window.x; x < window.br().x; ++x) {
            right += (maps.binary(y, x) != 0) == (truth.ridgeAt(Point(x, y)) > 0) ? 1 : 0;
        }
    }
    return static_cast<double>(right) / window.area();
}

} // namespace

class RidgeMapsTest : public QObject {
    Q_OBJECT

private slots:
    void orientationPeriodAreaAndRidgesAreThoseOfTheImage() {
        Random random(1);
        for (int trial = 0; trial < 24; ++trial) {
            const Grating truth{trial * pi / 24, random.uniform(6, 14)};
            const RidgeMaps maps = findRidges(truth.image(random));
            const Point inside(80, 80);
            QVERIFY(std::abs(turnBetween(cellAt(maps.orientation, inside), truth.orientation, pi)) < radians(3));
            QVERIFY(std::abs(cellAt(maps.period, inside) / truth.period - 1) < 0.04);
            QVERIFY(cellAt(maps.quality, inside) > 0.7);
            QVERIFY(cv::mean(maps.area.colRange(2, 36))[0] > 0.97 * 255);
            QVERIFY(cv::mean(maps.area.colRange(48, 60))[0] < 0.25 * 255);
            QVERIFY(shareOnRidges(maps, truth, {20, 20, 120, 120}) > 0.93);
        }
    }

    void ridgesAreCarriedAcrossACrease() {
        Random random(2);
        const Grating truth{radians(80), 9};
        cv::Mat1b grey = truth.image(random);
        const cv::Rect crease(0, 76, 160, 9);
        grey(crease) = 180;
        QVERIFY(shareOnRidges(findRidges(grey), truth, crease & cv::Rect(20, 0, 120, 160)) > 0.88);
    }

    void nothingIsFoundOutsideTheRegion() {
        Random random(3);
        const cv::Mat1b grey = Grating{}.image(random);
        cv::Mat1b region = cv::Mat1b::zeros(grey.size());
        region.rowRange(0, 80) = 255;
        const RidgeMaps maps = findRidges(grey, region);
        QCOMPARE(cv::countNonZero(maps.binary.rowRange(80, grey.rows)), 0);
        QVERIFY(cv::countNonZero(maps.binary) > 4000);
    }

    void faintAndInvertedPrintsGiveTheSameRidges() {
        const cv::Mat1b grey = synthesize(4, 1).image;
        const RidgeMaps plain = findRidges(grey);
        const RidgeMaps inverted = findRidges(255 - grey);
        QVERIFY(!plain.lightRidges);
        QVERIFY(inverted.lightRidges);
        const int ridgePixels = cv::countNonZero(plain.binary);
        QVERIFY(cv::countNonZero(plain.binary != inverted.binary) < 0.01 * ridgePixels);
        QVERIFY(cv::countNonZero(plain.binary != findRidges(grey / 12 + 200).binary) < 0.1 * ridgePixels);
    }

    void imagesOfAnySmallSizeAreAccepted() {
        for (const cv::Size size : {cv::Size(1, 1), cv::Size(3, 90), cv::Size(90, 7), cv::Size(17, 17)}) {
            const RidgeMaps maps = findRidges(cv::Mat1b(size, 128));
            QCOMPARE(maps.binary.size(), size);
            QCOMPARE(cv::countNonZero(maps.area), 0);
        }
    }
};

RIDGEMARK_TEST(RidgeMapsTest)

} // namespace ridgemark

#include "ridge_maps_test.moc"
