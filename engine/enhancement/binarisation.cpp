#include "engine/enhancement/binarisation.h"

#include <opencv2/core.hpp>

namespace ridgemark {

cv::Mat1b binarise(const cv::Mat1f& enhanced, const RidgeWaves& waves, const cv::Mat1b& area) {
    // Differences over a quarter of a period or so ignore what is left of the grain.
    constexpr int reach = 2;
    cv::Mat1f image;
    cv::copyMakeBorder(enhanced, image, reach, reach, reach, reach, cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
    const auto down = static_cast<std::ptrdiff_t>(reach * image.step1());
    cv::Mat1b binary(enhanced.size(), 0);
    for (int row = 0; row < area.rows; ++row) {
        for (int column = 0; column < area.cols; ++column) {
            if (area(row, column) == 0) {
                continue;
            }
            const float normalX = waves.waveX(row, column);
            const float normalY = waves.waveY(row, column);
            for (int y = row * cellSize; y < (row + 1) * cellSize; ++y) {
                const float* __restrict const at = &image(y + reach, column * cellSize + reach);
                std::uint8_t* __restrict const ridge = &binary(y, column * cellSize);
                for (int x = 0; x < cellSize; ++x) {
                    const float xx = at[x - reach] + at[x + reach] - 2 * at[x];
                    const float yy = at[x - down] + at[x + down] - 2 * at[x];
                    const float xy = at[x + (down + reach) / 2] + at[x - (down + reach) / 2] -
                                     at[x + (down - reach) / 2] - at[x - (down - reach) / 2];
                    ridge[x] =
                        normalX * normalX * xx + 2 * normalX * normalY * xy + normalY * normalY * yy < 0 ? 255 : 0;
                }
            }
        }
    }
    return binary;
}

} // namespace ridgemark
