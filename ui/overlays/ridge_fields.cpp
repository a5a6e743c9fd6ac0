#include "engine/core/angles.h"
#include "engine/workflows/analyse_print.h"
#include "ui/overlays/markers.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/inks.h"
#include "ui/pictures/qt_geometry.h"
#include "ui/pictures/stage_pictures.h"

namespace ridgemark {
namespace {

/// The strokes thin out as the view shrinks, so that they never crowd.
void paintOrientation(QPainter& painter, const RidgeMaps& ridges, const Affine& toDevice, const QRectF& visible) {
    constexpr double leastSpacing = 15;
    const int stride = std::max(2, static_cast<int>(std::ceil(leastSpacing / (cellSize * toDevice.scale()))));
    QList<QLineF> strokes;
    for (int row = stride / 2; row < ridges.area.rows; row += stride) {
        for (int column = stride / 2; column < ridges.area.cols; column += stride) {
            const Point centre = cellCentre(column, row);
            if (ridges.area(row, column) != 0 && visible.contains(toQt(toDevice(centre)))) {
                const Point half = directionOf(ridges.orientation(row, column)) * (0.33 * stride * cellSize);
                strokes.emplace_back(toQt(toDevice(centre - half)), toQt(toDevice(centre + half)));
            }
        }
    }
    paintEdgedLines(painter, strokes, ink::orientation);
}

} // namespace

void paintRidgeFields(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible) {
    if (scene.shows(Layer::RidgeArea)) {
        scene.pictures->areaOverlay.paint(painter, toDevice);
    }
    if (scene.shows(Layer::Quality)) {
        scene.pictures->qualityOverlay.paint(painter, toDevice);
    }
    if (scene.shows(Layer::ThinnedRidges)) {
        scene.pictures->thinnedOverlay.paint(painter, toDevice);
    }
    if (scene.shows(Layer::Orientation)) {
        const Affine workingToDevice = scene.analysis->working.fromOriginal.inverse().then(toDevice);
        paintOrientation(painter, scene.analysis->ridges, workingToDevice, visible);
    }
}

} // namespace ridgemark
