#include "engine/micropattern/core_search.h"

#include "engine/core/angles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace ridgemark {
namespace {

/// The rows whose normals are followed, as shares of the ridge area's height from its top.
constexpr std::array sampledHeights{0.15, 0.22, 0.29, 0.36, 0.43};
constexpr std::size_t pairsPerRow = 2;
/// Flatter ridges have normals that are nearly parallel, and meet anywhere.
constexpr double flattestSlope = radians(20);
constexpr double steepestSlope = radians(70);
/// The neighbourhood searched around the intersection, in half blocks.
constexpr int searchAcross = 4;
constexpr int searchAlong = 7;
/// The paper's "much greater than": by this many of a block's 64 windows.
constexpr int muchGreater = 8;

struct SlopedBlock {
    Point centre{};
    Point normal{}; ///< Downward.
};

double workingBlockSide(const MicropatternImage& image) {
    return blockSide * image.toWorking.scale();
}

/// Pairs the rising blocks left of the row's summit with the falling ones to its right, from the inside out.
void followNormals(const MicropatternImage& image, const cv::Rect2d& area, double y,
                   std::vector<RidgeNormal>& normals) {
    std::vector<SlopedBlock> rising;
    std::vector<SlopedBlock> falling;
    const double side = workingBlockSide(image);
    for (int column = 0; column * side < area.width; ++column) {
        const Block block = blockAt(image, {area.x + (column + 0.5) * side, y});
        const double slope = turnBetween(0, blockOrientation(block.histogram).value_or(0), pi);
        if (std::abs(slope) >= flattestSlope && std::abs(slope) <= steepestSlope) {
            (slope > 0 ? rising : falling).push_back({block.centre(), directionOf(slope - pi / 2)});
        }
    }
    std::ranges::reverse(rising);
    for (std::size_t pair = 0; pair < std::min({rising.size(), falling.size(), pairsPerRow}); ++pair) {
        const SlopedBlock& left = rising[pair];
        const SlopedBlock& right = falling[pair];
        const double reach = (right.centre - left.centre).cross(right.normal) / left.normal.cross(right.normal);
        const Point meeting = left.centre + left.normal * reach;
        if (reach > 0 && area.contains(meeting)) {
            normals.push_back({left.centre, meeting});
            normals.push_back({right.centre, meeting});
        }
    }
}

CoreBlocks coreBlocksAt(const MicropatternImage& image, Point centre) {
    const double side = workingBlockSide(image);
    return {.core = blockAt(image, centre),
            .left = blockAt(image, centre - Point(side, 0)),
            .right = blockAt(image, centre + Point(side, 0)),
            .above = blockAt(image, centre - Point(0, side))};
}

/// The margins by which Equations 2, 3 and 4 hold.
std::array<int, 3> equationMargins(const CoreBlocks& blocks) {
    const MicropatternHistogram& left = blocks.left.histogram;
    const MicropatternHistogram& right = blocks.right.histogram;
    return {left.rising + left.vertical - left.falling, right.falling + right.vertical - right.rising,
            blocks.above.histogram.horizontal - blocks.core.histogram.horizontal};
}

std::optional<CoreBlocks> bestCoreBlocks(const MicropatternImage& image, Point around) {
    std::optional<CoreBlocks> best;
    int bestProduct = 0;
    const double step = workingBlockSide(image) / 2;
    for (int y = -searchAlong; y <= searchAlong; ++y) {
        for (int x = -searchAcross; x <= searchAcross; ++x) {
            const CoreBlocks blocks = coreBlocksAt(image, around + Point(x, y) * step);
            const std::array margins = equationMargins(blocks);
            const int product = margins[0] * margins[1] * margins[2];
            if (blocks.core.onRidges && std::ranges::min(margins) >= muchGreater && product > bestProduct) {
                best = blocks;
                bestProduct = product;
            }
        }
    }
    return best;
}

} // namespace

CoreSearch searchForCore(const MicropatternImage& image) {
    const cv::Rect pixels = cv::boundingRect(image.area);
    const cv::Rect2d area(image.toWorking(pixels.tl()), image.toWorking(pixels.br()));
    CoreSearch search;
    for (const double height : sampledHeights) {
        followNormals(image, area, area.y + height * area.height, search.normals);
    }
    if (search.normals.empty()) {
        return search;
    }
    Point sum;
    for (const RidgeNormal& normal : search.normals) {
        sum += normal.to;
    }
    search.intersection = sum / static_cast<double>(search.normals.size());
    search.blocks = bestCoreBlocks(image, *search.intersection);
    return search;
}

} // namespace ridgemark
