#include "engine/workflows/analyse_print.h"
#include "ui/overlays/marker_sprites.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/inks.h"
#include "ui/pictures/qt_geometry.h"

#include <QCoreApplication>
#include <QPainter>

namespace ridgemark {

double markerSize(const Scene& scene, const Affine& toDevice) {
    const double zoom = scene.analysis != nullptr ? toDevice.scale() / scene.analysis->working.fromOriginal.scale() : 1;
    if (zoom < 0.25) {
        return 0.15;
    }
    return zoom < 0.5 ? 0.5 : 1;
}

void paintMarks(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible) {
    const auto paint = [&, size = markerSize(scene, toDevice)](MarkerLook look, Point position) {
        look.size = look.marker == Marker::Selected ? 1 : size; // Its handle must be where it can be picked.
        if (const QPointF at = toQt(toDevice(position)); visible.contains(at)) {
            paintMarker(painter, scene.sprites, look, at);
        }
    };
    const auto paintOther = [&](OtherMark mark, const MarkerLook& look, Point position) {
        paint(look, position);
        if (scene.selectedOther == mark) {
            paint({Marker::Chosen}, position);
        }
    };
    for (const Minutia& minutia : scene.rejected) {
        paintOther({OtherMark::Kind::Rejected, minutia.id}, {Marker::Rejected, toDevice.mapAngle(minutia.angle)},
                   minutia.position);
    }
    for (const Minutia& minutia : scene.earlier) {
        MarkerLook look = lookOf(minutia, toDevice);
        look.colour = ink::rejected;
        paint(look, minutia.position);
    }
    const auto paintSingular = [&](const std::vector<SingularPoint>& points, OtherMark::Kind kind, Marker marker) {
        for (const SingularPoint& point : points) {
            paintOther({kind, point.id}, {.marker = marker, .examiners = point.origin != MarkOrigin::Machine},
                       point.position);
        }
    };
    if (scene.shows(Layer::SingularPoints)) {
        paintSingular(scene.marks.cores, OtherMark::Kind::Core, Marker::Core);
        paintSingular(scene.marks.deltas, OtherMark::Kind::Delta, Marker::Delta);
    }
    for (const Minutia& minutia : scene.marks.minutiae) {
        if (scene.shows(Layer::Neurons) && scene.neurons.contains(minutia.id)) {
            paint({Marker::Neuron}, minutia.position);
        }
        if (scene.shows(Layer::Minutiae)) {
            const MarkerLook look = lookOf(minutia, toDevice, scene.shows(Layer::Confidence));
            paint(look, minutia.position);
            if (scene.selected.contains(minutia.id)) {
                paint({Marker::Selected, look.angle}, minutia.position);
            }
        }
    }
}

void paintPairLabels(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible) {
    for (const PairLabel& pair : scene.pairs) {
        const QPointF at = toQt(toDevice(pair.position));
        if (!visible.contains(at)) {
            continue;
        }
        if (pair.current) {
            paintMarker(painter, scene.sprites, {Marker::Chosen}, at);
        }
        if (!pair.text.isEmpty()) {
            const QString text =
                pair.pinned ? QCoreApplication::translate("Overlays", "%1 pinned").arg(pair.text) : pair.text;
            // The device ends a handle's reach short of what counts as visible.
            const double width = labelWidth(painter, text);
            const bool fits = at.x() + 8 + width < visible.right() - aimHandleDistance - 6;
            paintLabel(painter, at + QPointF(fits ? 8 : -8 - width, -7), text, pair.held ? ink::label : ink::estimate);
        }
    }
}

} // namespace ridgemark
