#include "engine/core/angles.h"
#include "engine/core/geometry.h"
#include "engine/core/random.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace ridgemark {

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void anglesRunCounterClockwiseAsSeen() {
        QCOMPARE(angleOf({0, -1}), radians(90));
        QVERIFY(distance(Affine::similarity(2, radians(90))({1, 0}), {0, -2}) < 1e-12);
        QCOMPARE(turnBetween(radians(350), radians(10)), radians(20));
    }

    void mirroringReversesHorizontalDirections() {
        const Affine mirror = Affine::mirror(100);
        QVERIFY(mirror.mirrors());
        QCOMPARE(mirror({0, 5}), Point(99, 5));
        QCOMPARE(mirror.mapAngle(radians(30)), radians(150));
    }

    void aMapFollowedByItsInverseChangesNothing() {
        Random random(1);
        for (int trial = 0; trial < 100; ++trial) {
            const Affine map = Affine::similarity(random.uniform(0.2, 5), random.uniform(0, 7), {40, 70})
                                   .then(Affine::translation({random.normal(), random.normal()}));
            const Point point(random.uniform(0, 500), random.uniform(0, 500));
            QVERIFY(distance(map.then(map.inverse())(point), point) < 1e-9);
        }
    }
};

RIDGEMARK_TEST(GeometryTest)

} // namespace ridgemark

#include "geometry_test.moc"
