#include "engine/core/random.h"
#include "engine/matching/classic/patch_similarity.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

cv::Mat1f smoothNoise(std::uint64_t seed) {
    cv::Mat1f image(90, 120);
    cv::RNG(seed).fill(image, cv::RNG::NORMAL, 0, 1);
    cv::GaussianBlur(image, image, {}, 1.5);
    cv::normalize(image, image, -1, 1, cv::NORM_MINMAX);
    return image;
}

/// Equation 6 by OpenCV's own sampling and correlation.
double referenceSimilarity(const cv::Mat1f& questioned, Point centre, const cv::Mat1f& known, const Affine& map,
                           int radius) {
    const auto patchOf = [&](const cv::Mat1f& image, const Affine& onto) {
        cv::Mat1f patch;
        cv::warpAffine(image, patch, Affine::translation(centre - Point(radius, radius)).then(onto).matrix(),
                       {2 * radius + 1, 2 * radius + 1}, cv::INTER_LINEAR + cv::WARP_INVERSE_MAP);
        return patch;
    };
    cv::Mat1f correlation;
    cv::matchTemplate(patchOf(known, map), patchOf(questioned, {}), correlation, cv::TM_CCOEFF_NORMED);
    return correlation(0) * correlation(0);
}

} // namespace

class PatchSimilarityTest : public QObject {
    Q_OBJECT

private slots:
    void isTheSquaredCorrelationOfBilinearSamples() {
        const cv::Mat1f questioned = smoothNoise(1);
        const cv::Mat1f known = 0.7 * questioned + 0.3 * smoothNoise(2);
        const std::vector<Point> centres{{60.25, 44.5}};
        Random random(1);
        for (const int radius : {4, 10, 40}) {
            const PatchSimilarity similarity(questioned, centres, known, radius);
            for (int trial = 0; trial < 50; ++trial) {
                // Half of the trials are near the true place; the others go as far as the image's edges.
                const double reach = trial % 2 == 0 ? 0.03 : 1;
                const Affine map =
                    Affine::similarity(1 + reach * random.uniform(-0.15, 0.15), reach * random.normal(), centres[0])
                        .then(Affine::translation(reach * Point(random.uniform(-60, 58), random.uniform(-44, 44))));
                const double expected = referenceSimilarity(questioned, centres[0], known, map, radius);
                QVERIFY(std::abs(similarity.exact(0, map) - expected) < 0.02);
            }
        }
    }

    void ignoresBrightnessContrastAndSign() {
        const cv::Mat1f image = smoothNoise(1);
        const PatchSimilarity similarity(image, std::vector<Point>{{50, 40}}, 0.3 - 0.6 * image, 10);
        QVERIFY(similarity.exact(0, {}) > 0.995);
        QVERIFY(similarity.estimate(0, {}) > 0.995);
    }

    void isZeroOutsideTheImageAndWithoutRidges() {
        const cv::Mat1f image = smoothNoise(1);
        const cv::Mat1f flat(image.size(), 0.0F);
        const std::vector<Point> centres{{50, 40}};
        QCOMPARE(PatchSimilarity(image, centres, image, 10).exact(0, Affine::translation({70, 0})), 0.0F);
        QCOMPARE(PatchSimilarity(image, centres, flat, 10).exact(0, {}), 0.0F);
        QCOMPARE(PatchSimilarity(flat, centres, image, 10).exact(0, {}), 0.0F);
    }
};

RIDGEMARK_TEST(PatchSimilarityTest)

} // namespace ridgemark

#include "patch_similarity_test.moc"
