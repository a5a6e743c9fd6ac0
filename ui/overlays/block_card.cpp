#include "ui/overlays/markers.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/inks.h"
#include "ui/pictures/qt_geometry.h"

#include <QCoreApplication>
#include <QPainter>

#include <array>

namespace ridgemark {
namespace {

struct BlockCard {
    Q_DECLARE_TR_FUNCTIONS(BlockCard)
};

constexpr double cardLine = 15;

void paintHistogramBars(QPainter& painter, const MicropatternHistogram& histogram, const QRectF& area) {
    const std::array counts{histogram.horizontal, histogram.rising, histogram.vertical, histogram.falling};
    const double tallest = std::max(1, std::ranges::max(counts));
    QRectF column(area.topLeft(), QSizeF(area.width() / counts.size(), area.height()));
    int angle = 0;
    for (const int count : counts) {
        const double floor = column.bottom() - cardLine;
        const double top = floor - 1 - (column.height() - 2 * cardLine) * count / tallest;
        painter.fillRect(QRectF(QPointF(column.left() + 8, top), QPointF(column.right() - 8, floor)), ink::core);
        painter.drawText(QRectF(column.left(), top - cardLine, column.width(), cardLine), Qt::AlignCenter,
                         QString::number(count));
        painter.drawText(column, Qt::AlignHCenter | Qt::AlignBottom, BlockCard::tr("%1°").arg(angle));
        column.translate(column.width(), 0);
        angle += 45;
    }
}

} // namespace

std::optional<double> blockDifference(const Scene& scene, std::size_t block) {
    if (!scene.blocks || !scene.otherBlocks) {
        return std::nullopt;
    }
    const std::optional<double> own = blockOrientation(scene.blocks->grid.blocks.at(block).histogram);
    const std::optional<double> other = blockOrientation(scene.otherBlocks->grid.blocks.at(block).histogram);
    return own && other ? std::optional(std::abs(turnBetween(*own, *other, pi))) : std::nullopt;
}

QStringList blockCardText(const Scene& scene) {
    const BlockGrid& grid = scene.blocks->grid;
    const std::size_t index = *scene.hoveredBlock;
    const auto columns = static_cast<std::size_t>(grid.shape.columns);
    const std::optional<double> orientation = blockOrientation(grid.blocks.at(index).histogram);
    QStringList lines{BlockCard::tr("Row %L1, column %L2").arg(index / columns + 1).arg(index % columns + 1),
                      orientation ? BlockCard::tr("Orientation %L1°").arg(qRound(degrees(*orientation)))
                                  : BlockCard::tr("No prevailing direction")};
    if (const std::optional<double> difference = blockDifference(scene, index)) {
        lines.push_back(BlockCard::tr("%L1° from the other print").arg(qRound(degrees(*difference))));
    }
    return lines;
}

void paintBlockCard(QPainter& painter, const Scene& scene, const Affine& toDevice, const QRectF& visible) {
    const Block& block = scene.blocks->grid.blocks.at(*scene.hoveredBlock);
    const QStringList lines = blockCardText(scene);
    constexpr double barsHeight = 70;
    QRectF card(0, 0, 164, barsHeight + 16 + cardLine * static_cast<double>(lines.size()));
    // In whichever right-hand corner is further from the block.
    const QRectF room = visible.adjusted(8, 8, -8, -8);
    card.moveTopRight(room.topRight());
    if (toDevice(scene.blocks->fromOriginal.inverse()(block.centre())).y < room.center().y()) {
        card.moveBottomRight(room.bottomRight());
    }
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink::card);
    painter.drawRoundedRect(card, 5, 5);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(ink::label);
    const QRectF inside = card.adjusted(8, 6, -8, -6);
    painter.drawText(inside, Qt::AlignTop | Qt::TextDontClip, lines.join('\n'));
    paintHistogramBars(painter, block.histogram, inside.adjusted(0, inside.height() - barsHeight, 0, 0));
}

} // namespace ridgemark
