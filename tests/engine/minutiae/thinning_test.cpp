#include "engine/core/random.h"
#include "engine/minutiae/neighbourhood.h"
#include "engine/minutiae/thinning.h"
#include "engine/synthesis/noise.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <opencv2/imgproc.hpp>

namespace ridgemark {

class ThinningTest : public QObject {
    Q_OBJECT

private slots:
    void aBarBecomesItsCentreLine() {
        cv::Mat1b bar(21, 150, std::uint8_t{0});
        bar(cv::Rect(10, 8, 130, 5)) = 255;
        const cv::Mat1b line = thin(bar);
        QCOMPARE(cv::countNonZero(line), cv::countNonZero(line.row(10)));
        QCOMPARE(cv::countNonZero(line.row(10).colRange(13, 137)), 124);
    }

    void piecesAndHolesSurviveAndNothingThickRemains() {
        Random random(3);
        for (const int width : {63, 64, 65, 128, 201}) {
            cv::Mat1b blobs = smoothNoise({width, 90}, 6, random) > 0;
            cv::rectangle(blobs, cv::Rect({}, blobs.size()), 0);
            const cv::Mat1b lines = thin(blobs);
            cv::Mat labels;
            QCOMPARE(cv::connectedComponents(lines, labels, 8), cv::connectedComponents(blobs, labels, 8));
            QCOMPARE(cv::connectedComponents(~lines, labels, 4), cv::connectedComponents(~blobs, labels, 4));
            QCOMPARE(cv::countNonZero(lines & ~blobs), 0);
            cv::Mat1b thick;
            cv::erode(lines, thick, cv::Mat1b::ones(3, 2));
            QCOMPARE(cv::countNonZero(thick), 0);
        }
    }

    void theCrossingNumberIsHalfTheChangesAroundAPixel() {
        for (unsigned code = 0; code < 256; ++code) {
            unsigned changes = 0;
            for (unsigned neighbour = 0; neighbour < 8; ++neighbour) {
                changes += ((code >> neighbour) ^ (code >> ((neighbour + 1) % 8))) & 1U;
            }
            QCOMPARE(unsigned{crossingNumber(static_cast<std::uint8_t>(code))}, changes / 2);
        }
    }
};

RIDGEMARK_TEST(ThinningTest)

} // namespace ridgemark

#include "thinning_test.moc"
