#include "engine/enhancement/binarisation.h"

#include <opencv2/core.hpp>

#include <vector>

namespace ridgemark {

cv::Mat1b binarise(const cv::Mat1f& enhanced, const RidgeWaves& waves, const cv::Mat1b& area) {
    // Differences over a quarter of a period or so ignore what is left of the grain.
    constexpr int reach = 2;
    const auto down = static_cast<std::ptrdiff_t>(reach * enhanced.step1());
    const std::ptrdiff_t falling = (down + reach) / 2;
    const std::ptrdiff_t rising = (down - reach) / 2;
    const int width = enhanced.cols;
    cv::Mat1b binary = cv::Mat1b::zeros(enhanced.size());
    std::vector<float> xx(width);
    std::vector<float> xy(width);
    std::vector<float> yy(width);
    for (int row = 0; row < area.rows; ++row) {
        for (int column = 0; column < area.cols; ++column) {
            const float inside = area(row, column) != 0 ? 1 : 0;
            const float normalX = inside * waves.waveX(row, column);
            const float normalY = inside * waves.waveY(row, column);
            std::fill_n(&xx[column * cellSize], cellSize, normalX * normalX);
            std::fill_n(&xy[column * cellSize], cellSize, 2 * normalX * normalY);
            std::fill_n(&yy[column * cellSize], cellSize, normalY * normalY);
        }
        for (int y = std::max(row * cellSize, reach); y < std::min((row + 1) * cellSize, enhanced.rows - reach); ++y) {
            const float* const at = enhanced[y];
            std::uint8_t* const ridge = binary[y];
            const float* const weightXx = xx.data();
            const float* const weightXy = xy.data();
            const float* const weightYy = yy.data();
#pragma omp simd
            for (int x = reach; x < width - reach; ++x) {
                const float curvature =
                    weightXx[x] * (at[x - reach] + at[x + reach] - 2 * at[x]) +
                    weightYy[x] * (at[x - down] + at[x + down] - 2 * at[x]) +
                    weightXy[x] * (at[x + falling] + at[x - falling] - at[x + rising] - at[x - rising]);
                ridge[x] = curvature < 0 ? 255 : 0;
            }
        }
    }
    return binary;
}

} // namespace ridgemark
