#include "ui/canvas/backdrop.h"

#include <QPainter>
#include <QtMath>

#include <utility>

namespace ridgemark {

void Backdrop::paint(QPainter& painter, QSize pane, QColor surround, const PrintState& state, BaseLayer layer,
                     const Affine& toPane) {
    const double ratio = painter.device()->devicePixelRatio();
    const Look look{state.original, state.adjusted, state.findings,
                    layer,          toPane,         QSize(qCeil(pane.width() * ratio), qCeil(pane.height() * ratio)),
                    surround};
    if (std::exchange(look_, look) != look) {
        if (picture_.size() != look.pixels) {
            picture_ = QImage(look.pixels, QImage::Format_RGB32);
        }
        picture_.setDevicePixelRatio(ratio);
        picture_.fill(surround);
        QPainter picturePainter(&picture_);
        state.paint(picturePainter, layer, toPane);
    }
    painter.drawImage(0, 0, picture_);
}

} // namespace ridgemark
