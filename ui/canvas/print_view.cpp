#include "ui/canvas/print_view.h"

#include "engine/inspection/adjusted_view.h"
#include "ui/overlays/marker_sprites.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/qt_geometry.h"
#include "ui/workbench/workbench.h"

#include <QCoreApplication>
#include <QPainter>

namespace ridgemark {

void PrintView::paint(QPainter& painter, const Scene& scene) const {
    const PrintId id = *workbench.document.shown(role);
    if (warp() != WarpMode::Off) {
        paintWarped(painter);
    }
    paintOverlays(painter, scene, toPane, pane);
    if (const std::optional<Point> ghost = workbench.ghost(role)) {
        paintMarker(painter, scene.sprites, {Marker::Ghost}, toQt(toPane(*ghost)));
    }
    if (const std::optional<Scale> scale = workbench.document.scale(id)) {
        paintScaleBar(painter, *scale, toPane, pane);
    }
    paintBadges(painter, badges(), pane);
}

QStringList PrintView::badges() const {
    QStringList texts = workbench.document.state(*workbench.document.shown(role)).badges(layer(), toPane);
    if (warp() != WarpMode::Off) {
        texts.push_back(isInverted(workbench.comparer.run()->known.print)
                            ? QCoreApplication::translate("Overlays", "Overlay: known print, warped and inverted")
                            : QCoreApplication::translate("Overlays", "Overlay: known print, warped"));
    }
    return texts;
}

BaseLayer PrintView::layer() const {
    return workbench.view.settings().originalShown ? BaseLayer::Original : chosenLayer;
}

WarpMode PrintView::warp() const {
    const ViewSettings& settings = workbench.view.settings();
    const bool possible = role == Role::Questioned && workbench.alignment() != nullptr && !settings.originalShown;
    return possible ? settings.warp : WarpMode::Off;
}

void PrintView::paintWarped(QPainter& painter) const {
    const std::optional<PointerPlace>& pointer = workbench.view.pointer();
    const double edge = pointer && pointer->role == role ? std::round(toPane(pointer->position).x) : pane.center().x();
    painter.save();
    if (warp() == WarpMode::Swipe) {
        painter.setClipRect(QRectF(QPointF(edge, pane.top()), pane.bottomRight()));
    }
    painter.setOpacity(warp() == WarpMode::Blend ? 0.5 : 1);
    if (warp() != WarpMode::Flicker || flickerShown) {
        workbench.alignment()->warpedKnown.paint(painter, toPane);
    }
    painter.restore();
    if (warp() == WarpMode::Swipe) {
        painter.fillRect(QRectF(edge, pane.top(), 1, pane.height()), ink::badge);
    }
}

} // namespace ridgemark
