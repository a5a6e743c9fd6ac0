#include "ui/pictures/view_transform.h"

#include "ui/pictures/qt_geometry.h"

#include <algorithm>

namespace ridgemark {
namespace {

constexpr double smallestZoom = 0.01;
constexpr double largestZoom = 64;
constexpr double fitShare = 0.97;

} // namespace

Affine ViewTransform::toPane(cv::Size pane) const {
    return Affine::translation(-centre)
        .then(mirrored ? Affine::mirror(1) : Affine{})
        .then(Affine::similarity(zoom, angle))
        .then(Affine::translation({pane.width / 2.0, pane.height / 2.0}));
}

ViewTransform ViewTransform::panned(Point byPanePixels) const {
    ViewTransform view = *this;
    view.centre = toPane({}).inverse()(-byPanePixels);
    return view;
}

ViewTransform ViewTransform::zoomed(double factor, Point anchor) const {
    ViewTransform view = panned(-anchor);
    view.zoom = std::clamp(zoom * factor, smallestZoom, largestZoom);
    return view.panned(anchor);
}

ViewTransform ViewTransform::orientedAs(const Affine& map) const {
    ViewTransform view = *this;
    view.mirrored = map.mirrors();
    view.angle = (view.mirrored ? Affine::mirror(1) : Affine{}).then(map).mapAngle(0);
    return view;
}

ViewTransform ViewTransform::fitted(const Polygon& shape, cv::Size pane) const {
    const QRectF shown = toQt(toPane({})).map(toQt(shape)).boundingRect();
    const ViewTransform view = panned(-fromQt(shown.center()));
    return view.zoomed(fitShare * std::min(pane.width / shown.width(), pane.height / shown.height()));
}

ViewTransform ViewTransform::following(const ViewTransform& before, const ViewTransform& after) const {
    ViewTransform view = panned(-before.toPane({})(after.centre)).zoomed(after.zoom / before.zoom);
    view.angle += after.angle - before.angle;
    return view;
}

} // namespace ridgemark
