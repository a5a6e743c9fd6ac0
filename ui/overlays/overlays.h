#pragma once

#include "ui/overlays/scene.h"

#include <QRectF>

class QPainter;

// The painters draw on any QPainter. toDevice takes original pixels to the painter's units, and may turn or mirror.
namespace ridgemark {

/// Every layer that the scene shows, from the bottom up. What lies outside the visible part of the device is skipped.
void paintOverlays(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible);

/// A bar of a round length, in the bottom left corner.
void paintScaleBar(QPainter& painter, const Scale& scale, const Affine& toDevice, const QRectF& visible);

// The parts of paintOverlays.
void paintRidgeFields(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible);
void paintCoreBlocks(QPainter& painter, const Scene& scene, const Affine& toDevice);
void paintTraceFrame(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible);

} // namespace ridgemark
