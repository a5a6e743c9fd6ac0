#include "ui/overlays/marker_sprites.h"

#include "engine/core/angles.h"

#include <QPainter>

#include <utility>

namespace ridgemark {

void MarkerSprites::paint(QPainter& painter, const MarkerLook& look, QPointF at) {
    constexpr double angleStep = radians(3);
    if (const double ratio = painter.device()->devicePixelRatio(); std::exchange(pixelRatio_, ratio) != ratio) {
        sprites_.clear();
    }
    const int steps = qRound(wrapAngle(look.angle) / angleStep);
    QImage& sprite = sprites_[{look.marker, steps, look.size, look.colour.rgba(), look.examiners}];
    if (sprite.isNull()) {
        MarkerLook rounded = look;
        rounded.angle = steps * angleStep;
        const int side = 2 * static_cast<int>(std::ceil(markerReach(rounded) * pixelRatio_)) + 1;
        sprite = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        sprite.setDevicePixelRatio(pixelRatio_);
        sprite.fill(Qt::transparent);
        QPainter spritePainter(&sprite);
        spritePainter.setRenderHint(QPainter::Antialiasing);
        paintMarker(spritePainter, rounded, QPointF(side, side) / (2 * pixelRatio_));
    }
    const QPoint corner = (at * pixelRatio_ - QPointF(sprite.width(), sprite.height()) / 2).toPoint();
    painter.drawImage(QPointF(corner) / pixelRatio_, sprite);
}

void paintMarker(QPainter& painter, MarkerSprites* sprites, const MarkerLook& look, QPointF at) {
    if (sprites != nullptr) {
        sprites->paint(painter, look, at);
    } else {
        paintMarker(painter, look, at);
    }
}

} // namespace ridgemark
