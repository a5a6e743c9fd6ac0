#include "engine/core/angles.h"
#include "engine/workflows/analyse_print.h"
#include "ui/overlays/markers.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/inks.h"
#include "ui/pictures/qt_geometry.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace ridgemark {
namespace {

QLineF lineOnDevice(Point from, Point to, const Affine& toDevice) {
    return {toQt(toDevice(from)), toQt(toDevice(to))};
}

QList<QLineF> blockOutline(const Block& block, const Affine& toDevice) {
    const cv::Rect2d& box = block.bounds;
    const Point topRight(box.br().x, box.y);
    const Point bottomLeft(box.x, box.br().y);
    return {lineOnDevice(box.tl(), topRight, toDevice), lineOnDevice(topRight, box.br(), toDevice),
            lineOnDevice(box.br(), bottomLeft, toDevice), lineOnDevice(bottomLeft, box.tl(), toDevice)};
}

/// A star with one stroke for each of the four directions, as long as that direction's share of the largest count.
QList<QLineF> histogramStar(const Block& block, const Affine& toDevice) {
    const MicropatternHistogram& histogram = block.histogram;
    const std::array counts{histogram.horizontal, histogram.rising, histogram.vertical, histogram.falling};
    const int largest = std::ranges::max(counts);
    QList<QLineF> strokes;
    double angle = 0;
    for (const int count : counts) {
        if (count > 0) {
            const Point half = directionOf(angle) * (0.36 * block.bounds.width * count / largest);
            strokes.push_back(lineOnDevice(block.centre() - half, block.centre() + half, toDevice));
        }
        angle += pi / 4;
    }
    return strokes;
}

void paintBlockGrid(QPainter& painter, const BlockGrid& grid, const Affine& toDevice) {
    QList<QLineF> outlines;
    QList<QLineF> stars;
    for (const Block& block : grid.blocks) {
        outlines += blockOutline(block, toDevice);
        stars += histogramStar(block, toDevice);
    }
    painter.setPen(QPen(ink::core, 0.8));
    painter.drawLines(outlines);
    paintEdgedLines(painter, stars, ink::core, 1.1);
}

/// The further a block's orientation is from the other print's, the deeper its tint; at 45 degrees it is deepest.
void paintBlockDifferences(QPainter& painter, const Scene& scene, const Affine& toDevice) {
    const std::vector<Block>& blocks = scene.blocks->grid.blocks;
    painter.save();
    painter.setTransform(toQt(toDevice), true);
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        if (const std::optional<double> difference = blockDifference(scene, index)) {
            QColor tint = ink::disagreement;
            tint.setAlpha(qRound(170 * std::min(*difference / (pi / 4), 1.0)));
            const cv::Rect2d& box = blocks[index].bounds;
            painter.fillRect(QRectF(box.x, box.y, box.width, box.height), tint);
        }
    }
    painter.restore();
}

void paintCoreSearch(QPainter& painter, const CoreSearch& search, const Affine& toDevice) {
    QList<QLineF> normals;
    for (const RidgeNormal& normal : search.normals) {
        normals.push_back(lineOnDevice(normal.from, normal.to, toDevice));
    }
    paintEdgedLines(painter, normals, ink::coreSearch);
    if (const auto& blocks = search.blocks) {
        for (const Block& block : {blocks->left, blocks->right, blocks->above, blocks->core}) {
            paintEdgedLines(painter, blockOutline(block, toDevice) + histogramStar(block, toDevice), ink::coreSearch,
                            1.6);
        }
    }
    if (search.intersection) {
        paintMarker(painter, {Marker::NormalsMeeting}, toQt(toDevice(*search.intersection)));
    }
}

} // namespace

void paintCoreBlocks(QPainter& painter, const Scene& scene, const Affine& toDevice) {
    const Affine workingToDevice = scene.analysis->working.fromOriginal.inverse().then(toDevice);
    if (scene.blocks) {
        if (scene.shows(Layer::BlockDifferences)) {
            paintBlockDifferences(painter, scene, workingToDevice);
        }
        paintBlockGrid(painter, scene.blocks->grid, workingToDevice);
        if (scene.hoveredBlock) {
            paintEdgedLines(painter, blockOutline(scene.blocks->grid.blocks.at(*scene.hoveredBlock), workingToDevice),
                            ink::label, 2);
        }
    }
    if (scene.shows(Layer::CoreSearch)) {
        paintCoreSearch(painter, scene.analysis->micropatterns.search, workingToDevice);
    }
}

} // namespace ridgemark
