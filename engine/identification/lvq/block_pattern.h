#pragma once

#include "engine/micropattern/micropatterns.h"

namespace ridgemark {

enum class LvqReading : std::uint8_t {
    Tolerant,  ///< Normalised histograms of the enhanced ridges, at the best shift and turn; blocks may be missing.
    Published, ///< Plain counts around the paper's own core, as they lie.
};

/// The network's input, or a unit's codebook vector: h1 to h4 of each block, row by row.
struct BlockVector {
    GridShape shape{};
    std::vector<cv::Vec4f> blocks{};
};

/// Only the tolerant reading has missing blocks; the published one takes them as empty histograms.
[[nodiscard]] inline bool isMissing(const cv::Vec4f& block) {
    return block[0] < 0;
}

/// Where a grid is laid, in steps from the upright grid on the core.
struct GridPose {
    int turn = 0;
    cv::Point shift{};

    [[nodiscard]] double angle() const;
    [[nodiscard]] double shiftMillimetres() const;
};

struct GridFit {
    GridPose pose{};
    float distance = 0;
};

/// The histograms around a print's core, from which a grid of any shape can be read at any pose.
class BlockPattern {
public:
    BlockPattern() = default;
    /// The core, in working pixels, is the examiner's if given. Empty when the print has no point to centre on.
    [[nodiscard]] static std::optional<BlockPattern> of(const Micropatterns& micropatterns, const RidgeMaps& ridges,
                                                        LvqReading reading, std::optional<Point> markedCore = {});

    /// False when the point of greatest curvature stands in for a core.
    [[nodiscard]] bool hasCore() const { return hasCore_; }
    [[nodiscard]] BlockVector read(GridShape shape, GridPose pose = {}) const;
    /// The mean squared difference of the blocks that both have, raised as those become fewer.
    [[nodiscard]] float distance(const BlockVector& codebook, GridPose pose) const;
    [[nodiscard]] GridFit bestFit(const BlockVector& codebook) const;

private:
    [[nodiscard]] const cv::Vec4f* rowOf(GridShape shape, GridPose pose, int row) const;

    std::vector<cv::Mat4f> turns_; ///< For each turn, a histogram at every half block; the core is in the middle.
    int turnReach_ = 0;
    int shiftReach_ = 0;
    bool hasCore_ = false;
};

} // namespace ridgemark
