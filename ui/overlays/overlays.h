#pragma once

#include "ui/overlays/scene.h"

#include <QRectF>
#include <QStringList>

class QPainter;

// The painters draw on any QPainter. toDevice takes original pixels to the painter's units, and may turn or mirror.
namespace ridgemark {

/// Every layer that the scene shows, from the bottom up. What lies outside the visible part of the device is skipped.
void paintOverlays(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible);

/// A bar of a round length, in the bottom left corner.
void paintScaleBar(QPainter& painter, const Scale& scale, const Affine& toDevice, const QRectF& visible);

/// Words that must stay with the picture, along its top.
void paintBadges(QPainter& painter, const QStringList& badges, const QRectF& visible);

/// The length, and the ridges between the ends.
[[nodiscard]] QString measurementText(const MeasuredLine& line);
/// About the scene's hovered block.
[[nodiscard]] QStringList blockCardText(const Scene& scene);
/// The angle between a block's orientation and that of the other print's block in the same row and column.
[[nodiscard]] std::optional<double> blockDifference(const Scene& scene, std::size_t block);

// The parts of paintOverlays.
/// Less than 1 from so far that no ridge can be seen, as over a whole card, where markers would bury the prints.
[[nodiscard]] double markerSize(const Scene& scene, const Affine& toDevice);
void paintRegion(QPainter& painter, const Polygon& region, const Affine& toDevice, const QRectF& visible);
void paintMatchFindings(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible);
void paintMarks(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible);
void paintPairLabels(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible);
void paintBlockCard(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible);
void paintMeasuredLine(QPainter& painter, const MeasuredLine& line, const Affine& toDevice, const QRectF& visible);
void paintRidgeFields(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible);
void paintCoreBlocks(QPainter& painter, const Scene& scene, const Affine& toDevice);
void paintTraceFrame(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible);

} // namespace ridgemark
