#pragma once

#include <opencv2/core/types.hpp>

#include <array>
#include <bit>
#include <cstdint>

namespace ridgemark {

/// The eight neighbours, clockwise from the one above. Bit n of a neighbourhood code is set when neighbour n is.
inline const std::array<cv::Point, 8> eightNeighbours{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// For a pixel that is not on the edge of an image whose pixels are 0 or 255.
[[nodiscard]] inline std::uint8_t neighbourhoodCode(const std::uint8_t* pixel, std::ptrdiff_t rowStep) {
    return static_cast<std::uint8_t>((pixel[-rowStep] & 1) | (pixel[1 - rowStep] & 2) | (pixel[1] & 4) |
                                     (pixel[1 + rowStep] & 8) | (pixel[rowStep] & 16) | (pixel[rowStep - 1] & 32) |
                                     (pixel[-1] & 64) | (pixel[-1 - rowStep] & 128));
}

/// Half the number of changes around the pixel: 1 at an ending, 2 along a ridge, 3 at a bifurcation.
[[nodiscard]] constexpr std::uint8_t crossingNumber(std::uint8_t code) {
    // The bits that start a run, counted in a way that the compiler can vectorise.
    const auto starts = static_cast<std::uint8_t>(code & ~(code << 1U | code >> 7U));
    const auto inPairs = static_cast<std::uint8_t>((starts | starts >> 1U) & 0x55U);
    const auto inHalves = static_cast<std::uint8_t>((inPairs + (inPairs >> 2U)) & 0x33U);
    return static_cast<std::uint8_t>((inHalves + (inHalves >> 4U)) & 0x0FU);
}

} // namespace ridgemark
