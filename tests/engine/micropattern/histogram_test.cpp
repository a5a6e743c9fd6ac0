#include "engine/core/angles.h"
#include "engine/enhancement/ridge_maps.h"
#include "engine/micropattern/block_grid.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace ridgemark {
namespace {

/// Straight ridges, 9 pixels apart, all over a working image.
MicropatternImage straightRidges(double orientation) {
    cv::Mat1b grey(320, 280);
    for (int y = 0; y < grey.rows; ++y) {
        for (int x = 0; x < grey.cols; ++x) {
            grey(y, x) =
                cv::saturate_cast<uchar>(128 + 90 * std::cos(directionOf(orientation).cross(Point(x, y)) * 2 * pi / 9));
        }
    }
    RidgeMaps ridges;
    ridges.area = cv::Mat1b(grey.size() / cellSize, 255);
    return makeMicropatternImage(grey, ridges);
}

} // namespace

class HistogramTest : public QObject {
    Q_OBJECT

private slots:
    void equationOneGivesThePapersFourOrientations() {
        const auto tenths = [](MicropatternHistogram histogram) {
            return cvRound(10 * degrees(weightedMeanOrientation(histogram).value()));
        };
        QCOMPARE(tenths({0, 33, 0, 0}), 450);
        QCOMPARE(tenths({0, 48, 0, 0}), 450);
        QCOMPARE(tenths({1, 39, 0, 0}), 439);
        QCOMPARE(tenths({2, 31, 5, 1}), 508);
        QVERIFY(!weightedMeanOrientation({}));
    }

    void onlyTheDoubledAngleMeanIsRightForLevelRidges() {
        const MicropatternHistogram level{10, 10, 0, 10};
        QCOMPARE(weightedMeanOrientation(level).value(), radians(60));
        QCOMPARE(blockOrientation(level).value(), 0.0);
        QVERIFY(!blockOrientation({5, 5, 5, 5}));
    }

    void eachOfTheSixteenWindowsHasItsType() {
        const MicropatternHistogram none;
        const MicropatternHistogram one{1, 0, 0, 0};
        const MicropatternHistogram two{0, 1, 0, 0};
        const MicropatternHistogram three{0, 0, 1, 0};
        const MicropatternHistogram four{0, 0, 0, 1};
        // Counting in binary over top-left, top-right, bottom-left and bottom-right.
        const std::array expected{none, two,  four,  one,  four, three, none, two,
                                  two,  none, three, four, one,  four,  two,  none};
        for (unsigned pattern = 0; pattern < expected.size(); ++pattern) {
            const cv::Mat1b window = (cv::Mat1b(2, 2) << (pattern & 8U), pattern & 4U, pattern & 2U, pattern & 1U);
            QVERIFY2(countMicropatterns(window, {0, 0}) == expected[pattern], qPrintable(QString::number(pattern)));
        }
    }

    void blocksFollowRidgesInEveryDirection() {
        for (int angle = 0; angle < 180; angle += 15) {
            for (const Block& block : blocksAround(straightRidges(radians(angle)), {140, 160}, gridShapes[0]).blocks) {
                const double error = turnBetween(radians(angle), blockOrientation(block.histogram).value(), pi);
                QCOMPARE_LT(std::abs(degrees(error)), 12);
            }
        }
    }

    void gridsTileTheImageAroundTheCore() {
        const MicropatternImage image = straightRidges(1);
        const Point core(141.3, 157.9);
        for (const GridShape shape : gridShapes) {
            const std::vector<Block> blocks = blocksAround(image, core, shape).blocks;
            QCOMPARE(std::ssize(blocks), shape.rows * shape.columns);
            QCOMPARE_LT(distance(blocks[blocks.size() / 2].centre(), core), 1.8);
            QCOMPARE(blocks.front().bounds.size(), cv::Size2d(20, 20));
            QCOMPARE(blocks.back().bounds.br() - blocks.front().bounds.tl(), Point(shape.columns, shape.rows) * 20);
        }
    }

    void blocksBeyondTheImageAreEmpty() {
        const BlockGrid grid = blocksAround(straightRidges(1), {0, 0}, gridShapes[3]);
        QVERIFY(!grid.blocks.front().onRidges);
        QCOMPARE(grid.blocks.front().histogram.total(), 0);
        QVERIFY(grid.blocks.back().onRidges);
        QCOMPARE_GT(grid.blocks.back().histogram.total(), 20);
        QVERIFY(!blockAt(MicropatternImage{}, {50, 50}).onRidges);
    }
};

RIDGEMARK_TEST(HistogramTest)

} // namespace ridgemark

#include "histogram_test.moc"
