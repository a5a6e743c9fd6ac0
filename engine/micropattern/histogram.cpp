#include "engine/micropattern/histogram.h"

#include "engine/core/angles.h"

#include <array>

namespace ridgemark {

MicropatternHistogram countMicropatterns(const cv::Mat1b& binary, cv::Point corner) {
    const cv::Rect windows =
        cv::Rect(corner, cv::Size(blockSide, blockSide)) & cv::Rect(0, 0, binary.cols - 1, binary.rows - 1);
    const auto bit = [&binary](int y, int x, unsigned weight) { return binary(y, x) != 0 ? weight : 0U; };
    std::array<int, 16> counts{};
    for (int y = windows.y; y < windows.br().y; ++y) {
        for (int x = windows.x; x < windows.br().x; ++x) {
            ++counts[bit(y, x, 0b1000) | bit(y, x + 1, 0b0100) | bit(y + 1, x, 0b0010) | bit(y + 1, x + 1, 0b0001)];
        }
    }
    const auto withNegative = [&counts](unsigned pattern) { return counts[pattern] + counts[pattern ^ 0b1111U]; };
    return {.horizontal = withNegative(0b1100),
            .rising = withNegative(0b1000) + withNegative(0b0001),
            .vertical = withNegative(0b1010),
            .falling = withNegative(0b0100) + withNegative(0b0010)};
}

std::optional<double> weightedMeanOrientation(const MicropatternHistogram& histogram) {
    if (histogram.total() == 0) {
        return std::nullopt;
    }
    return radians(45.0 * histogram.rising + 90.0 * histogram.vertical + 135.0 * histogram.falling) / histogram.total();
}

std::optional<double> blockOrientation(const MicropatternHistogram& histogram) {
    const int cosine = histogram.horizontal - histogram.vertical;
    const int sine = histogram.rising - histogram.falling;
    if (cosine == 0 && sine == 0) {
        return std::nullopt;
    }
    return wrapAngle(std::atan2(sine, cosine) / 2, pi);
}

} // namespace ridgemark
