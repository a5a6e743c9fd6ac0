#include "ui/gallery/block_view.h"

#include "engine/core/angles.h"
#include "ui/pictures/qt_geometry.h"

#include <QPainter>

#include <opencv2/core.hpp>

#include <algorithm>

namespace ridgemark {
namespace {

cv::Vec4f sharesOf(const cv::Vec4f& block) {
    return block / std::max(block[0] + block[1] + block[2] + block[3], 1e-6F);
}

} // namespace

BlockView::BlockView() {
    setMinimumSize(150, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BlockView::setBlocks(BlockVector blocks, BlockVector other) {
    blocks_ = std::move(blocks);
    other_ = std::move(other);
    update();
}

void BlockView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (blocks_.blocks.empty()) {
        painter.fillRect(rect(), palette().base());
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const auto [rows, columns] = blocks_.shape;
    const int side = std::min(width() / columns, height() / rows);
    for (int place = 0; place < rows * columns; ++place) {
        const int row = place / columns;
        const QRectF cell(place % columns * side, row * side, side - 1, side - 1);
        const cv::Vec4f& block = blocks_.blocks[place];
        if (isMissing(block)) {
            painter.fillRect(cell, QBrush(palette().mid().color(), Qt::Dense6Pattern));
            continue;
        }
        painter.fillRect(cell, palette().base());
        const cv::Vec4f shares = sharesOf(block);
        if (const cv::Vec4f& other = other_.blocks[place]; !isMissing(other)) {
            QColor shade = palette().linkVisited().color();
            shade.setAlphaF(static_cast<float>(std::min(1.5 * cv::norm(shares, sharesOf(other), cv::NORM_L2SQR), 0.7)));
            painter.fillRect(cell, shade);
        }
        painter.setPen(QPen(palette().text(), 1.2));
        for (int type = 0; type < 4; ++type) {
            const QPointF half = toQt(directionOf(type * pi / 4)) * side * std::min(0.65 * shares[type], 0.45);
            painter.drawLine(cell.center() - half, cell.center() + half);
        }
    }
}

} // namespace ridgemark
