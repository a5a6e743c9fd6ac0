#include "engine/minutiae/thinning.h"

#include "engine/minutiae/neighbourhood.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <vector>

namespace ridgemark {
namespace {

using DeletionTable = std::array<bool, 256>;

constexpr DeletionTable deletionTable(int subiteration) {
    DeletionTable table{};
    for (unsigned code = 0; code < table.size(); ++code) {
        const auto set = [code](int neighbour) { return ((code >> (neighbour % 8)) & 1U) != 0; };
        int components = 0;
        int pairsBefore = 0;
        int pairsAfter = 0;
        for (int side = 0; side < 8; side += 2) {
            components += !set(side) && (set(side + 1) || set(side + 2)) ? 1 : 0;
            pairsBefore += set(side + 7) || set(side) ? 1 : 0;
            pairsAfter += set(side) || set(side + 1) ? 1 : 0;
        }
        const int thickness = std::min(pairsBefore, pairsAfter);
        const int first = subiteration == 0 ? 4 : 0;
        const bool sheltered = (set(first) || set(first + 1) || !set(first + 3)) && set(first + 2);
        table[code] = components == 1 && thickness >= 2 && thickness <= 3 && !sheltered;
    }
    return table;
}

} // namespace

cv::Mat1b thin(const cv::Mat1b& binary) {
    static constexpr std::array tables{deletionTable(0), deletionTable(1)};
    cv::Mat1b image = binary.clone();
    cv::rectangle(image, cv::Rect({}, image.size()), 0);
    std::uint8_t* const pixels = image.data;

    std::vector<std::uint32_t> live(cv::countNonZero(image) + 1);
    std::size_t liveCount = 0;
    for (std::uint32_t pixel = 0, end = static_cast<std::uint32_t>(image.total()); pixel < end; ++pixel) {
        live[liveCount] = pixel;
        liveCount += pixels[pixel] & 1U;
    }
    std::vector<std::uint32_t> doomed(live.size());
    for (int subiteration = 0, idle = 0; idle < 2; subiteration ^= 1) {
        std::size_t kept = 0;
        std::size_t deleted = 0;
        for (std::size_t index = 0; index < liveCount; ++index) {
            const std::uint32_t pixel = live[index];
            const bool deletable = tables[subiteration][neighbourhoodCode(pixels + pixel, image.cols)];
            doomed[deleted] = live[kept] = pixel;
            deleted += deletable ? 1 : 0;
            kept += deletable ? 0 : 1;
        }
        for (std::size_t index = 0; index < deleted; ++index) {
            pixels[doomed[index]] = 0;
        }
        liveCount = kept;
        idle = deleted == 0 ? idle + 1 : 0;
    }
    return image;
}

} // namespace ridgemark
