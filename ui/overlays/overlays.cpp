#include "ui/overlays/overlays.h"

#include "ui/overlays/markers.h"

#include <QPainter>

namespace ridgemark {

void paintOverlays(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible) {
    constexpr double reach = aimHandleDistance + 6;
    const QRectF near = visible.adjusted(-reach, -reach, reach, reach);
    const double runOpacity = scene.stale ? 0.45 : 1;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (!scene.region.empty()) {
        paintRegion(painter, scene.region, toDevice, visible);
    }
    if (scene.analysis != nullptr) {
        paintRidgeFields(painter, scene, toDevice, near);
        paintCoreBlocks(painter, scene, toDevice);
    }
    if (scene.match != nullptr) {
        painter.setOpacity(runOpacity);
        paintMatchFindings(painter, scene, toDevice, near);
    }
    painter.setOpacity(1);
    paintMarks(painter, scene, toDevice, near);
    if (scene.frame) {
        painter.setOpacity(runOpacity);
        paintTraceFrame(painter, scene, toDevice, near);
    }
    painter.setOpacity(1);
    paintPairLabels(painter, scene, toDevice, near);
    if (scene.line) {
        paintMeasuredLine(painter, *scene.line, toDevice, visible);
    }
    if (scene.blocks && scene.hoveredBlock) {
        paintBlockCard(painter, scene, toDevice, visible);
    }
    painter.restore();
}

} // namespace ridgemark
