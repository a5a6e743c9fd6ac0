#include "tests/support/test_registry.h"
#include "ui/overlays/overlays.h"

#include <QImage>
#include <QPainter>
#include <QTest>

namespace ridgemark {
namespace {

/// The smallest rectangle around all that the overlays draw.
QRect drawnBounds(const Scene& scene, const Affine& toDevice = {}) {
    QImage page(200, 200, QImage::Format_ARGB32_Premultiplied);
    page.fill(Qt::transparent);
    QPainter painter(&page);
    paintOverlays(painter, scene, toDevice, page.rect());
    painter.end();
    QRect bounds;
    for (int y = 0; y < page.height(); ++y) {
        for (int x = 0; x < page.width(); ++x) {
            bounds |= qAlpha(page.pixel(x, y)) > 0 ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return bounds;
}

} // namespace

class OverlaysTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkerKeepsItsSizeAndItsTailFollowsTheView() {
        const Scene scene{.layers = {Layer::Minutiae},
                          .marks = {.minutiae = {{.position = {100, 100}, .type = MinutiaType::Ending}}}};
        const QRect plain = drawnBounds(scene);
        QVERIFY(plain.center().x() > 102);
        QCOMPARE(drawnBounds(scene, Affine::similarity(8, 0, {100, 100})), plain);
        QVERIFY(drawnBounds(scene, Affine::mirror(201)).center().x() < 98);
        QVERIFY(drawnBounds(scene, Affine::similarity(1, pi / 2, {100, 100})).center().y() < 98);
    }

    void aLatticeNeuronShowsOnBothPrintsOnceItHasAnEstimate() {
        const std::vector<TraceNeuron> neurons{{{40, 40}}, {{160, 40}}};
        const std::vector<NeuronState> states{{{70, 120}, 0.9F, NeuronStatus::Settled}, {}};
        const TraceStep step{.kind = StepKind::Seed};
        Scene scene{.layers = {Layer::Estimates}, .frame = TraceFrame{neurons, states, &step}};
        QVERIFY(QRect(34, 34, 12, 12).contains(drawnBounds(scene).center()));
        scene.role = Role::Known;
        QVERIFY(QRect(64, 114, 12, 12).contains(drawnBounds(scene).center()));
    }
};

RIDGEMARK_TEST(OverlaysTest)

} // namespace ridgemark

#include "overlays_test.moc"
