#include "ui/overlays/overlays.h"

#include "engine/workflows/analyse_print.h"
#include "ui/overlays/markers.h"
#include "ui/pictures/inks.h"
#include "ui/pictures/qt_geometry.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

namespace ridgemark {
namespace {

void paintMarks(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible) {
    const auto paint = [&](Marker marker, Point position, double angle = 0) {
        if (const QPointF at = toQt(toDevice(position)); visible.contains(at)) {
            paintMarker(painter, marker, at, toDevice.mapAngle(angle));
        }
    };
    if (scene.shows(Layer::Rejected) && scene.analysis != nullptr) {
        for (const RejectedMinutia& rejected : scene.analysis->rejected) {
            paint(Marker::Rejected, rejected.minutia.position, rejected.minutia.angle);
        }
    }
    if (scene.shows(Layer::SingularPoints)) {
        for (const SingularPoint& core : scene.marks.cores) {
            paint(Marker::Core, core.position);
        }
        for (const SingularPoint& delta : scene.marks.deltas) {
            paint(Marker::Delta, delta.position);
        }
    }
    for (const Minutia& minutia : scene.marks.minutiae) {
        if (scene.shows(Layer::Neurons) && scene.neurons.contains(minutia.id)) {
            paint(Marker::Neuron, minutia.position);
        }
        if (scene.shows(Layer::Minutiae)) {
            paint(markerOf(minutia.type), minutia.position, minutia.angle);
            if (scene.selected.contains(minutia.id)) {
                paint(Marker::Selected, minutia.position, minutia.angle);
            }
        }
    }
}

} // namespace

void paintOverlays(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible) {
    constexpr double reach = aimHandleDistance + 6;
    const QRectF near = visible.adjusted(-reach, -reach, reach, reach);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (scene.analysis != nullptr && !scene.analysis->cannotAssess) {
        paintRidgeFields(painter, scene, toDevice, near);
        paintCoreBlocks(painter, scene, toDevice);
    }
    paintMarks(painter, scene, toDevice, near);
    if (scene.frame) {
        paintTraceFrame(painter, scene, toDevice, near);
    }
    painter.restore();
}

void paintScaleBar(QPainter& painter, const Scale& scale, const Affine& toDevice, const QRectF& visible) {
    constexpr double longestBar = 110;
    const double longest = scale.millimetres(longestBar / toDevice.scale());
    const double decade = std::pow(10, std::floor(std::log10(longest)));
    double millimetres = decade;
    for (const double multiple : {2, 5}) {
        millimetres = multiple * decade <= longest ? multiple * decade : millimetres;
    }
    const QPointF left = visible.bottomLeft() + QPointF(14, -14);
    const QPointF right = left + QPointF(longestBar * millimetres / longest, 0);
    const QPointF tick(0, 4);
    const QString text = scale.source == ScaleSource::Estimated ? QCoreApplication::translate("Overlays", "about %1 mm")
                                                                : QCoreApplication::translate("Overlays", "%1 mm");
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintEdgedLines(painter, {{left, right}, {left - tick, left + tick}, {right - tick, right + tick}}, ink::label,
                    1.5);
    paintLabel(painter, left + QPointF(0, -8), text.arg(QLocale().toString(millimetres)), ink::label);
    painter.restore();
}

} // namespace ridgemark
