#include "engine/evaluation/registration.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <opencv2/imgproc.hpp>

namespace ridgemark {

class KnownTransformTest : public QObject {
    Q_OBJECT

private slots:
    void followsEquation9() {
        const double cosine = 1.05 * std::cos(radians(10));
        const double sine = 1.05 * std::sin(radians(10));
        const Point expected(cosine * 50 - sine * -100 + 10 + 150, sine * 50 + cosine * -100 + 10 + 240);
        QVERIFY(distance(KnownTransform::affine2().map({301, 481})({200, 140}), expected) < 1e-9);
    }

    void theImageMovesAsItsPointsDo() {
        cv::Mat1w image(120, 100, std::uint16_t{0});
        cv::circle(image, {30, 40}, 4, 60'000, cv::FILLED);
        const KnownTransform transform = KnownTransform::affine2();
        const cv::Mat moved = transform.apply(image);
        QCOMPARE(moved.type(), image.type());
        const cv::Moments moments = cv::moments(moved);
        QVERIFY(distance(Point(moments.m10, moments.m01) / moments.m00, transform.map(image.size())({30, 40})) < 0.1);
    }

    void uncoveredCornersTakeTheBackgroundsColour() {
        const cv::Mat3b paper(60, 60, cv::Vec3b(200, 190, 180));
        QCOMPARE(cv::norm(KnownTransform::affine2().apply(paper), paper, cv::NORM_INF), 0.0);
    }

    void theErrorLeavesOutPointsNearTheEdge() {
        const KnownTruth truth({.shift = {10, 0}}, {100, 100});
        const Match match{.pairs = {{{5, 50}, {18, 54}, 0.9}, {{74, 50}, {84, 50}, 0.6}, {{75, 50}, {0, 0}, 0.0}}};
        const Registration registration = measureRegistration(match, truth).value();
        QCOMPARE(registration.rmse, std::sqrt(25.0 / 2));
        QCOMPARE(registration.points, 2U);
        QCOMPARE(registration.similarity, 0.5);
        QVERIFY(!measureRegistration({}, truth));
    }

    void theErrorFollowsTheTrace() {
        const auto stepTo = [](Point known) {
            return TraceStep{.changes = {{0, {known, 0, NeuronStatus::Searching}}}};
        };
        const Trace trace{{{{50, 50}}, {{40, 40}}}, {{}, stepTo({50, 50}), {}, stepTo({60, 52})}};
        const std::vector<std::optional<double>> expected{std::nullopt, 10.0, 10.0, 2.0};
        QVERIFY(KnownTruth({.shift = {10, 0}}, {100, 100}).rmseByStep(trace) == expected);
    }

    void summarisesAsThePapersTable2Does() {
        Registrations runs{std::nullopt};
        QVERIFY(!summarise(runs));
        for (const double rmse : {0.400, 0.456, 0.519, 0.545, 0.552, 0.632, 0.725, 0.490, 0.473}) {
            runs.emplace_back(Registration{rmse});
        }
        QVERIFY(std::abs(summarise(runs)->rmse.mean - 0.532) < 0.0005);
        QVERIFY(std::abs(summarise(runs)->rmse.deviation - 0.0978) < 0.0005);
    }
};

RIDGEMARK_TEST(KnownTransformTest)

} // namespace ridgemark

#include "known_transform_test.moc"
