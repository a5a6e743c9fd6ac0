#pragma once

#include "engine/micropattern/histogram.h"
#include "engine/micropattern/micropattern_image.h"

#include <array>
#include <vector>

namespace ridgemark {

struct Block {
    cv::Rect2d bounds;               ///< Its outer edges, in working pixels.
    MicropatternHistogram histogram; ///< All zero off the ridge area.
    bool onRidges = false;           ///< Most of it lies in the ridge area.

    [[nodiscard]] Point centre() const { return (bounds.tl() + bounds.br()) / 2; }
};

struct GridShape {
    int rows = 0;
    int columns = 0;

    bool operator==(const GridShape&) const = default;
};

inline constexpr std::array<GridShape, 4> gridShapes{{{7, 5}, {9, 7}, {11, 9}, {13, 11}}};

struct BlockGrid {
    GridShape shape;
    std::vector<Block> blocks; ///< Row by row; the core is in the middle one.
};

/// The block centred on a working position, to the nearest pixel at 200 ppi. It may lie outside the image.
[[nodiscard]] Block blockAt(const MicropatternImage& image, Point centre);

/// The blocks around any core position, given in working pixels. It takes microseconds.
[[nodiscard]] BlockGrid blocksAround(const MicropatternImage& image, Point core, GridShape shape);

} // namespace ridgemark
