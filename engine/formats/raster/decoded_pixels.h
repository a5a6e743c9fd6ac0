#pragma once

#include "engine/formats/byte_cursor.h"

#include <opencv2/core/mat.hpp>

namespace ridgemark {

/// Through Qt's plugin of this name. Yields the form of SourceImage::pixels.
[[nodiscard]] cv::Mat decodeWithQt(ByteView file, const char* format);

/// Takes grey or RGB, each with or without alpha. Lays them over white, and keeps one channel if all are equal.
[[nodiscard]] cv::Mat opaquePixels(const cv::Mat& pixels);

/// Unpadded rows of 8-bit or big-endian 16-bit samples, as an image of this OpenCV type.
[[nodiscard]] cv::Mat bigEndianPixels(ByteCursor samples, cv::Size size, int type);

/// From CMYK to RGB, without a colour profile.
[[nodiscard]] cv::Mat coloursOfInks(const cv::Mat& inks);

} // namespace ridgemark
