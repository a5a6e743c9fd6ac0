#pragma once

#include "engine/core/geometry.h"

#include <QPolygonF>
#include <QRectF>
#include <QTransform>

namespace ridgemark {

[[nodiscard]] inline QPointF toQt(Point point) {
    return {point.x, point.y};
}

[[nodiscard]] inline Point fromQt(QPointF point) {
    return {point.x(), point.y()};
}

[[nodiscard]] inline QPolygonF toQt(const Polygon& polygon) {
    QPolygonF corners;
    for (const Point corner : polygon) {
        corners.push_back(toQt(corner));
    }
    return corners;
}

[[nodiscard]] inline QTransform toQt(const Affine& map) {
    return {map.linear(0, 0), map.linear(1, 0), map.linear(0, 1), map.linear(1, 1), map.shift.x, map.shift.y};
}

/// The outline of an image, whose pixel centres lie at whole numbers.
[[nodiscard]] inline QRectF boundsOf(cv::Size size) {
    return {-0.5, -0.5, static_cast<double>(size.width), static_cast<double>(size.height)};
}

} // namespace ridgemark
