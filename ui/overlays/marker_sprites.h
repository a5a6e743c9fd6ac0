#pragma once

#include "ui/overlays/markers.h"

#include <QImage>

#include <map>
#include <tuple>

namespace ridgemark {

/// Markers drawn once and then copied, which is many times quicker than stroking each.
class MarkerSprites {
public:
    /// To the nearest pixel of the device, and the nearest three degrees.
    void paint(QPainter& painter, const MarkerLook& look, QPointF at);

private:
    std::map<std::tuple<Marker, int, double, QRgb, bool>, QImage> sprites_;
    double pixelRatio_ = 0;
};

/// From the sprites if there are any.
void paintMarker(QPainter& painter, MarkerSprites* sprites, const MarkerLook& look, QPointF at);

} // namespace ridgemark
