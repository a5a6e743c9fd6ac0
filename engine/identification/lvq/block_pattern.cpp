#include "engine/identification/lvq/block_pattern.h"

#include "engine/core/angles.h"
#include "engine/core/scale.h"

#include <opencv2/core/hal/intrin.hpp>
#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

constexpr int stepsPerBlock = 2;
constexpr int shiftStep = blockSide / stepsPerBlock;
constexpr double turnStep = radians(6);
constexpr int mostTurnSteps = 6;
constexpr int mostShiftSteps = 6;
// Every fit also counts a few blocks that differ as unrelated ones do, so that a sliver of overlap cannot win.
constexpr float priorBlocks = 5;
constexpr float unrelatedDifference = 0.15F;

cv::Size latticeSize(int shiftReach) {
    const GridShape largest = gridShapes.back();
    return {(largest.columns - 1) * stepsPerBlock + 2 * shiftReach + 1,
            (largest.rows - 1) * stepsPerBlock + 2 * shiftReach + 1};
}

cv::Vec4f countsOf(const MicropatternHistogram& histogram) {
    return cv::Vec4i(histogram.horizontal, histogram.rising, histogram.vertical, histogram.falling);
}

/// The blocks at every step around a core, which is in working pixels.
cv::Mat4f countAround(const MicropatternImage& image, Point core, cv::Size size) {
    cv::Mat4f lattice(size);
    const double step = shiftStep * image.toWorking.scale();
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column) {
            lattice(row, column) =
                countsOf(blockAt(image, core + (Point(column, row) - centreOf(size)) * step).histogram);
        }
    }
    return lattice;
}

/// On a noisy print, the paper's own filters leave histograms that say more of the noise than of the finger.
MicropatternImage withEnhancedRidges(const MicropatternImage& image, const RidgeMaps& ridges) {
    constexpr double reduction = micropatternPpi / workingPpi;
    cv::Mat1f reduced;
    cv::resize(ridges.enhanced, reduced, {}, reduction, reduction, cv::INTER_AREA);
    MicropatternImage enhanced{{}, {}, image.area, image.toWorking};
    reduced.convertTo(enhanced.enhanced, CV_8U, -100, 128);
    return enhanced;
}

/// The core's surroundings as a grid turned by this angle sees them. The grey image is turned, since turning the
/// binary one would make staircases, which are micropatterns too.
MicropatternImage turnedAround(const MicropatternImage& image, Point core, double angle, cv::Size lattice) {
    const cv::Size size = lattice * shiftStep + cv::Size(2 * blockSide + 1, 2 * blockSide + 1);
    const Point centre = image.toWorking.inverse()(core);
    const Affine place = Affine::translation(centre - centreOf(size));
    const cv::Matx23d source = place.then(Affine::similarity(1, angle, centre)).matrix();
    MicropatternImage turned;
    turned.toWorking = place.then(image.toWorking);
    cv::warpAffine(image.enhanced, turned.enhanced, source, size, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                   cv::BORDER_REPLICATE);
    cv::warpAffine(image.area, turned.area, source, size, cv::INTER_NEAREST | cv::WARP_INVERSE_MAP);
    turned.binary = belowLocalMean(turned.enhanced);
    return turned;
}

void normaliseBlocks(cv::Mat4f& lattice) {
    for (cv::Vec4f& block : lattice) {
        const float total = block[0] + block[1] + block[2] + block[3];
        block = total > 0 ? block / total : cv::Vec4f::all(-1);
    }
}

} // namespace

double GridPose::angle() const {
    return turn * turnStep;
}

double GridPose::shiftMillimetres() const {
    return Scale{micropatternPpi}.millimetres(cv::norm(shift) * shiftStep);
}

std::optional<BlockPattern> BlockPattern::of(const Micropatterns& micropatterns, const RidgeMaps& ridges,
                                             LvqReading reading, std::optional<Point> markedCore) {
    if (!markedCore && !micropatterns.reference) {
        return std::nullopt;
    }
    BlockPattern pattern;
    if (reading == LvqReading::Published) {
        if (!markedCore && micropatterns.search.blocks) {
            markedCore = micropatterns.search.blocks->core.centre();
        }
        pattern.hasCore_ = markedCore.has_value();
        const Point core = markedCore
                               ? *markedCore
                               : micropatterns.singular.greatestCurvature.value_or(micropatterns.reference->position);
        pattern.turns_.push_back(countAround(micropatterns.image, core, latticeSize(0)));
        return pattern;
    }
    pattern.hasCore_ = markedCore || micropatterns.reference->source != ReferenceSource::GreatestCurvature;
    pattern.turnReach_ = mostTurnSteps;
    pattern.shiftReach_ = mostShiftSteps;
    const Point core = markedCore ? *markedCore : micropatterns.reference->position;
    const cv::Size size = latticeSize(mostShiftSteps);
    const MicropatternImage image = withEnhancedRidges(micropatterns.image, ridges);
    for (int turn = -mostTurnSteps; turn <= mostTurnSteps; ++turn) {
        pattern.turns_.push_back(countAround(turnedAround(image, core, turn * turnStep, size), core, size));
        normaliseBlocks(pattern.turns_.back());
    }
    return pattern;
}

const cv::Vec4f* BlockPattern::rowOf(GridShape shape, GridPose pose, int row) const {
    const cv::Mat4f& lattice = turns_[pose.turn + turnReach_];
    return &lattice(lattice.rows / 2 + pose.shift.y + (row - shape.rows / 2) * stepsPerBlock,
                    lattice.cols / 2 + pose.shift.x - shape.columns / 2 * stepsPerBlock);
}

BlockVector BlockPattern::read(GridShape shape, GridPose pose) const {
    BlockVector vector{shape};
    for (int row = 0; row < shape.rows; ++row) {
        for (int column = 0; column < shape.columns; ++column) {
            vector.blocks.push_back(rowOf(shape, pose, row)[column * stepsPerBlock]);
        }
    }
    return vector;
}

float BlockPattern::distance(const BlockVector& codebook, GridPose pose) const {
    const GridShape shape = codebook.shape;
    const cv::Vec4f* weights = codebook.blocks.data();
    const cv::v_float32x4 zero = cv::v_setzero_f32();
    cv::v_float32x4 squares = zero;
    cv::v_float32x4 present = zero;
    for (int row = 0; row < shape.rows; ++row) {
        const cv::Vec4f* input = rowOf(shape, pose, row);
        for (int column = 0; column < shape.columns; ++column, ++weights, input += stepsPerBlock) {
            const cv::v_float32x4 one = cv::v_load(input->val);
            const cv::v_float32x4 other = cv::v_load(weights->val);
            const cv::v_float32x4 inBoth = cv::v_min(one, other) >= zero;
            squares += inBoth & ((one - other) * (one - other));
            present += inBoth & cv::v_setall_f32(1);
        }
    }
    const float shared = present.get0();
    return (cv::v_reduce_sum(squares) + priorBlocks * unrelatedDifference) / (shared + priorBlocks) *
           std::sqrt(static_cast<float>(codebook.blocks.size()) / std::max(shared, 1.0F));
}

GridFit BlockPattern::bestFit(const BlockVector& codebook) const {
    GridFit best{{}, distance(codebook, {})};
    const auto tryAround = [&](GridPose centre, int turns, int shifts, int step) {
        for (int turn = centre.turn - turns; turn <= centre.turn + turns; turn += step) {
            for (int y = centre.shift.y - shifts; y <= centre.shift.y + shifts; y += step) {
                for (int x = centre.shift.x - shifts; x <= centre.shift.x + shifts; x += step) {
                    if (std::abs(turn) > turnReach_ || std::max(std::abs(x), std::abs(y)) > shiftReach_) {
                        continue;
                    }
                    const GridPose pose{turn, {x, y}};
                    if (const float there = distance(codebook, pose); there < best.distance) {
                        best = {pose, there};
                    }
                }
            }
        }
    };
    if (shiftReach_ > 0) {
        tryAround({}, turnReach_, shiftReach_, 2);
        tryAround(best.pose, 1, 1, 1);
    }
    return best;
}

} // namespace ridgemark
