#pragma once

#include "engine/core/marks.h"

#include <QColor>
#include <QLineF>
#include <QList>
#include <QRectF>

class QPainter;

// Sizes are in the painter's own units, so a marker keeps its size at any zoom.
namespace ridgemark {

enum class Marker : std::uint8_t {
    Ending,
    Bifurcation,
    UnknownType,
    Rejected,
    Neuron,
    Selected,
    Core,
    Delta,
    Truth,
    Settled,
    Searching,
    Failed,
    Winner,
    Input,
    NormalsMeeting,
};

/// From a minutia to the handle that aims it.
inline constexpr double aimHandleDistance = 24;

[[nodiscard]] Marker markerOf(MinutiaType type);

/// A hollow symbol. The angle, as seen on the device, is that of a minutia's tail.
void paintMarker(QPainter& painter, Marker marker, QPointF at, double angle = 0, double size = 1);

/// Lines with a dark edge, which show on ridges and valleys alike.
void paintEdgedLines(QPainter& painter, const QList<QLineF>& lines, QColor colour, double width = 1.5);
void paintDashedCircle(QPainter& painter, QPointF centre, double radius, QColor colour, const QRectF& visible);
/// Text on a dark plate, whose bottom left corner is given.
void paintLabel(QPainter& painter, QPointF corner, const QString& text, QColor colour);

} // namespace ridgemark
