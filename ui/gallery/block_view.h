#pragma once

#include "engine/identification/lvq/block_pattern.h"

#include <QWidget>

namespace ridgemark {

/// A grid of block histograms, each as a star of four strokes, shaded where it differs from another grid.
class BlockView : public QWidget {
public:
    BlockView();

    void setBlocks(BlockVector blocks, BlockVector other);
    [[nodiscard]] const BlockVector& blocks() const { return blocks_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    BlockVector blocks_;
    BlockVector other_;
};

} // namespace ridgemark
