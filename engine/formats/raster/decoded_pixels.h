#pragma once

#include "engine/formats/byte_cursor.h"

#include <opencv2/core/mat.hpp>

namespace ridgemark {

/// Takes grey or RGB, each with or without alpha. Lays them over white, and keeps one channel if all are equal.
[[nodiscard]] cv::Mat opaquePixels(const cv::Mat& pixels);

/// Unpadded rows of 8-bit or big-endian 16-bit samples, as an image of this OpenCV type.
[[nodiscard]] cv::Mat bigEndianPixels(ByteCursor samples, cv::Size size, int type);

/// One of the samples of 1, 2, 4 or 8 bits that fill each byte from its top.
[[nodiscard]] inline std::uint8_t packedSample(ByteView bytes, std::size_t index, unsigned bits) {
    return static_cast<std::uint8_t>(bytes[index * bits / 8] >> (8 - bits - index * bits % 8) & ((1U << bits) - 1));
}
[[nodiscard]] cv::Mat1b packedSamples(ByteView rows, cv::Size size, unsigned bits, std::size_t rowBytes);

/// From CMYK to RGB, without a colour profile.
[[nodiscard]] cv::Mat coloursOfInks(const cv::Mat& inks);

} // namespace ridgemark
