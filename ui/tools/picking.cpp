#include "ui/tools/picking.h"

#include "engine/core/angles.h"
#include "ui/overlays/markers.h"
#include "ui/overlays/scene.h"
#include "ui/pictures/qt_geometry.h"

namespace ridgemark {

Pick pickAt(const ToolEvent& event) {
    const Scene& scene = event.scene;
    const Point pointer = event.toPane(event.position);
    Pick nearest;
    double reach = pickReach;
    const auto consider = [&](Point onPane, const Pick& candidate) {
        if (const double apart = distance(onPane, pointer); apart < reach) {
            reach = apart;
            nearest = candidate;
        }
    };
    const auto considerOthers = [&](const auto& marks, OtherMark::Kind kind) {
        for (const auto& mark : marks) {
            consider(event.toPane(mark.position), {Grip::Other, mark.id, mark.position, kind});
        }
    };
    considerOthers(scene.rejected, OtherMark::Kind::Rejected);
    if (scene.shows(Layer::SingularPoints)) {
        considerOthers(scene.marks.cores, OtherMark::Kind::Core);
        considerOthers(scene.marks.deltas, OtherMark::Kind::Delta);
    }
    if (scene.shows(Layer::Minutiae)) {
        for (const Minutia& minutia : scene.marks.minutiae) {
            const Minutia onPane = mapped(minutia, event.toPane);
            consider(onPane.position, {Grip::Minutia, minutia.id, minutia.position});
            if (scene.selected.contains(minutia.id)) {
                consider(onPane.position + directionOf(onPane.angle) * aimHandleDistance,
                         {Grip::AimHandle, minutia.id, minutia.position});
            }
        }
    }
    return nearest;
}

Polygon boxTo(Point corner, const ToolEvent& event) {
    const Point from = event.toPane(corner);
    const Point to = event.toPane(event.position);
    const Affine toOriginal = event.toPane.inverse();
    return {corner, toOriginal({to.x, from.y}), event.position, toOriginal({from.x, to.y})};
}

void paintSketch(QPainter& painter, const Polygon& corners, const Affine& toPane) {
    QList<QLineF> sides;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        sides.emplace_back(toQt(toPane(corners[corner])), toQt(toPane(corners[(corner + 1) % corners.size()])));
    }
    paintEdgedLines(painter, sides, ink::selection, 1);
}

} // namespace ridgemark
