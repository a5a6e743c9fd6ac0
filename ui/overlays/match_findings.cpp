#include "ui/overlays/marker_sprites.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/inks.h"
#include "ui/pictures/match_pictures.h"
#include "ui/pictures/qt_geometry.h"

#include <QPainter>

namespace ridgemark {

void paintMatchFindings(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible) {
    if (scene.shows(Layer::Agreement)) {
        scene.match->agreement.paint(painter, toDevice);
    }
    if (scene.shows(Layer::Mesh)) {
        QList<QLineF> lines;
        for (const auto& [from, to] : scene.match->meshEdges) {
            lines.emplace_back(toQt(toDevice(from)), toQt(toDevice(to)));
        }
        painter.setPen(QPen(ink::mesh, 1));
        painter.drawLines(lines);
    }
    const auto paintAll = [&](Marker marker, const std::vector<Point>& places) {
        for (const Point place : places) {
            if (const QPointF at = toQt(toDevice(place)); visible.contains(at)) {
                paintMarker(painter, scene.sprites, {.marker = marker, .size = markerSize(scene, toDevice)}, at);
            }
        }
    };
    if (scene.shows(Layer::Disagreements)) {
        paintAll(Marker::RidgesDiffer, scene.match->disagreements);
        paintAll(Marker::Contradicted, scene.contradicted);
    }
}

} // namespace ridgemark
