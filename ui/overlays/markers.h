#pragma once

#include "engine/core/marks.h"
#include "ui/pictures/inks.h"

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
    Chosen, ///< Selected, with nothing to aim.
    Core,
    Delta,
    Truth,
    Settled,
    Searching,
    Failed,
    Winner,
    Input,
    NormalsMeeting,
    Contradicted,
    RidgesDiffer,
    Ghost,
    Corner,
};

/// From a minutia to the handle that aims it.
inline constexpr double aimHandleDistance = 24;

struct MarkerLook {
    Marker marker = Marker::Ending;
    double angle = 0; ///< Of a minutia's tail, as seen on the device.
    double size = 1;
    QColor colour{};        ///< In place of the marker's own.
    bool examiners = false; ///< Heavier, edged in white, and with a knob on its tail.
};

[[nodiscard]] MarkerLook lookOf(const Minutia& minutia, const Affine& toDevice, bool byConfidence = false);
/// How far from its centre it draws.
[[nodiscard]] double markerReach(const MarkerLook& look);
/// A hollow symbol.
void paintMarker(QPainter& painter, const MarkerLook& look, QPointF at);

/// Lines with a dark edge, which show on ridges and valleys alike.
void paintEdgedLines(QPainter& painter, const QList<QLineF>& lines, QColor colour, double width = 1.5);
void paintDashedCircle(QPainter& painter, QPointF centre, double radius, QColor colour, const QRectF& visible);
/// Text on a plate, whose bottom left corner is given.
void paintLabel(QPainter& painter, QPointF corner, const QString& text, QColor colour, QColor plateColour = ink::halo);
[[nodiscard]] double labelWidth(const QPainter& painter, const QString& text);

} // namespace ridgemark
