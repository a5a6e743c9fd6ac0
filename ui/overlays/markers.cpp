#include "ui/overlays/markers.h"

#include "engine/core/angles.h"
#include "ui/pictures/inks.h"
#include "ui/pictures/qt_geometry.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace ridgemark {
namespace {

constexpr double edgeWidth = 1.5;
constexpr double tailEnd = 14;

struct Symbol {
    QPainterPath path;
    QColor colour;
    double width = 1.6;
};

QPainterPath ring(double radius, QPointF centre = {}) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath regularPolygon(int corners, double radius, double firstCorner) {
    QPainterPath path(toQt(directionOf(firstCorner) * radius));
    for (int corner = 1; corner < corners; ++corner) {
        path.lineTo(toQt(directionOf(firstCorner + corner * 2 * pi / corners) * radius));
    }
    path.closeSubpath();
    return path;
}

/// Adds evenly spaced lines that point away from the centre and leave it clear.
QPainterPath withRays(QPainterPath path, int count, double firstAngle, double from, double to) {
    for (int ray = 0; ray < count; ++ray) {
        const Point direction = directionOf(firstAngle + ray * 2 * pi / count);
        path.moveTo(toQt(direction * from));
        path.lineTo(toQt(direction * to));
    }
    return path;
}

QPainterPath brokenRing(double radius) {
    const QRectF box(-radius, -radius, 2 * radius, 2 * radius);
    QPainterPath path;
    for (int start = 22; start < 360; start += 90) {
        path.arcMoveTo(box, start);
        path.arcTo(box, start, 46);
    }
    return path;
}

Symbol symbolOf(Marker marker, double angle) {
    switch (marker) {
    case Marker::Ending:
        return {withRays(ring(4.5), 1, angle, 4.5, tailEnd), ink::minutia};
    case Marker::Bifurcation:
        return {withRays(regularPolygon(4, 6, angle + pi / 4), 1, angle, 4.3, tailEnd), ink::minutia};
    case Marker::UnknownType:
        return {withRays(regularPolygon(3, 6.5, angle), 1, angle, 6.5, tailEnd), ink::minutia};
    case Marker::Rejected:
        return {withRays(ring(3), 1, angle, 3, 9), ink::rejected, 1.2};
    case Marker::Neuron:
        return {ring(9), ink::minutia, 1.1};
    case Marker::Selected: {
        QPainterPath path = withRays(ring(11.5), 1, angle, tailEnd, aimHandleDistance - 3.5);
        path.addPath(ring(3.5, toQt(directionOf(angle) * aimHandleDistance)));
        return {path, ink::selection, 2};
    }
    case Marker::Chosen:
        return {ring(13), ink::selection, 2};
    case Marker::Core:
        return {withRays(ring(7), 4, 0, 7, 11), ink::core, 1.8};
    case Marker::Delta:
        return {regularPolygon(3, 9, pi / 2), ink::core, 1.8};
    case Marker::Truth:
        return {withRays({}, 4, 0, 2.5, 6), ink::minutia, 1.8};
    case Marker::Settled:
        return {ring(8.5), ink::estimate, 2.4};
    case Marker::Searching:
        return {brokenRing(8.5), ink::estimate, 1.6};
    case Marker::Failed:
        return {withRays({}, 4, pi / 4, 3, 8), ink::estimate, 1.3};
    case Marker::Winner:
        return {ring(12), ink::winner, 2};
    case Marker::Input:
        return {regularPolygon(4, 5, 0), ink::winner};
    case Marker::NormalsMeeting:
        return {regularPolygon(4, 6, 0), ink::coreSearch};
    case Marker::Contradicted:
        return {regularPolygon(4, 12, 0), ink::disagreement, 1.8};
    case Marker::RidgesDiffer:
        return {withRays({}, 4, pi / 4, 0, 3.5), ink::disagreement, 1.3};
    case Marker::Ghost:
        return {withRays({}, 4, 0, 4, 15), ink::ghost, 1.8};
    case Marker::Corner:
        return {regularPolygon(4, 5, pi / 4), ink::region};
    }
    return {};
}

Marker markerOf(MinutiaType type) {
    if (type == MinutiaType::Unknown) {
        return Marker::UnknownType;
    }
    return type == MinutiaType::Ending ? Marker::Ending : Marker::Bifurcation;
}

QFont labelFont(const QPainter& painter) {
    QFont font = painter.font();
    font.setPixelSize(11);
    return font;
}

} // namespace

MarkerLook lookOf(const Minutia& minutia, const Affine& toDevice, bool byConfidence) {
    return {.marker = markerOf(minutia.type),
            .angle = toDevice.mapAngle(minutia.angle),
            // A mark made with a known print in view is never shown as any other.
            .colour = byConfidence || minutia.confidence == Confidence::Orange
                          ? ink::confidence.at(static_cast<std::size_t>(minutia.confidence))
                          : QColor(),
            .examiners = minutia.origin != MarkOrigin::Machine};
}

double markerReach(const MarkerLook& look) {
    const QRectF bounds = symbolOf(look.marker, look.angle).path.boundingRect();
    const double widestStroke = look.examiners ? 5 : 2.5;
    return look.size * std::max({-bounds.left(), -bounds.top(), bounds.right(), bounds.bottom()}) + widestStroke;
}

void paintMarker(QPainter& painter, const MarkerLook& look, QPointF at) {
    Symbol symbol = symbolOf(look.marker, look.angle);
    if (look.examiners && look.marker != Marker::Core && look.marker != Marker::Delta) {
        symbol.path.addPath(ring(1.2, toQt(directionOf(look.angle) * tailEnd)));
    }
    const QColor colour = look.colour.isValid() ? look.colour : symbol.colour;
    const QPainterPath path = QTransform(look.size, 0, 0, look.size, at.x(), at.y()).map(symbol.path);
    const double width = symbol.width * std::sqrt(look.size);
    const auto stroke = [&](QColor strokeColour, double edge) {
        painter.strokePath(path, QPen(strokeColour, width + edge, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    };
    // Red is dark itself, so it needs little dark edge and can take a light one.
    const bool red = colour == ink::minutia;
    if (red && look.examiners) {
        stroke(ink::label, 2);
    } else {
        stroke(ink::halo, (red ? edgeWidth / 2 : edgeWidth) + (look.examiners ? 1.2 : 0));
    }
    stroke(colour, look.examiners ? 0.5 : 0);
}

void paintEdgedLines(QPainter& painter, const QList<QLineF>& lines, QColor colour, double width) {
    painter.setPen(QPen(ink::halo, width + edgeWidth));
    painter.drawLines(lines);
    painter.setPen(QPen(colour, width));
    painter.drawLines(lines);
}

void paintDashedCircle(QPainter& painter, QPointF centre, double radius, QColor colour, const QRectF& visible) {
    // Qt strokes all of a path, in view or not, which at a high zoom takes many frames' time. So only the arc that can
    // be seen is made.
    const Point toView = fromQt(visible.center() - centre);
    const double apart = cv::norm(toView);
    const double reach = std::hypot(visible.width(), visible.height()) / 2;
    if (std::abs(apart - radius) >= reach) {
        return;
    }
    const double halfArc =
        apart + radius <= reach
            ? pi
            : std::acos(
                  std::clamp((apart * apart + radius * radius - reach * reach) / (2 * apart * radius), -1.0, 1.0));
    constexpr int segments = 128;
    QPolygonF arc;
    for (int corner = 0; corner <= segments; ++corner) {
        arc.push_back(centre + toQt(directionOf(angleOf(toView) + halfArc * (2.0 * corner / segments - 1)) * radius));
    }
    painter.setPen(QPen(ink::halo, 2.4));
    painter.drawPolyline(arc);
    painter.setPen(QPen(colour, 1.4, Qt::DashLine));
    painter.drawPolyline(arc);
}

double labelWidth(const QPainter& painter, const QString& text) {
    return QFontMetricsF(labelFont(painter)).horizontalAdvance(text) + 6;
}

void paintLabel(QPainter& painter, QPointF corner, const QString& text, QColor colour, QColor plateColour) {
    painter.setFont(labelFont(painter));
    const QSizeF size(labelWidth(painter, text), 14);
    const QRectF plate(corner - QPointF(0, size.height()), size);
    QPainterPath outline;
    outline.addRoundedRect(plate, 3, 3);
    painter.fillPath(outline, plateColour);
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace ridgemark
