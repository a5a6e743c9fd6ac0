#include "engine/micropattern/block_grid.h"

#include <opencv2/core.hpp>

namespace ridgemark {
namespace {

/// A block's windows reach one pixel past it, so together they cover 9 x 9 pixels around this one.
constexpr int blockMiddle = blockSide / 2;

Block blockAroundPixel(const MicropatternImage& image, cv::Point middle) {
    const cv::Rect pixels(middle.x - blockMiddle, middle.y - blockMiddle, blockSide, blockSide);
    const cv::Rect inImage = pixels & cv::Rect({}, image.area.size());
    const bool onRidges = !inImage.empty() && 2 * cv::countNonZero(image.area(inImage)) > pixels.area();
    return {.bounds = {image.toWorking(pixels.tl()), image.toWorking(pixels.br())},
            .histogram = onRidges ? countMicropatterns(image.binary, pixels.tl()) : MicropatternHistogram{},
            .onRidges = onRidges};
}

} // namespace

Block blockAt(const MicropatternImage& image, Point centre) {
    return blockAroundPixel(image, image.toWorking.inverse()(centre));
}

BlockGrid blocksAround(const MicropatternImage& image, Point core, GridShape shape) {
    const cv::Point middle = image.toWorking.inverse()(core);
    BlockGrid grid{.shape = shape, .blocks = {}};
    for (int row = 0; row < shape.rows; ++row) {
        for (int column = 0; column < shape.columns; ++column) {
            const cv::Point fromCore(column - shape.columns / 2, row - shape.rows / 2);
            grid.blocks.push_back(blockAroundPixel(image, middle + fromCore * blockSide));
        }
    }
    return grid;
}

} // namespace ridgemark
