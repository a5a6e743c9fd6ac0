#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/raster_formats.h"

#include <opencv2/core.hpp>

#include <bit>
#include <cctype>

// Read here because Qt cuts deep samples to 8 bits.
namespace ridgemark {
namespace {

/// Passes over space and comments before the number, and one character after it.
std::uint32_t netpbmNumber(ByteCursor& cursor) {
    std::uint8_t next = cursor.u8();
    for (; next == '#' || std::isspace(next) != 0; next = cursor.u8()) {
        if (next == '#') {
            cursor.takeUntil('\n');
        }
    }
    std::uint32_t value = 0;
    for (; std::isspace(next) == 0; next = cursor.atEnd() ? ' ' : cursor.u8()) {
        if (std::isdigit(next) == 0 || value > 100'000'000) {
            refuseDamaged("Netpbm");
        }
        value = value * 10 + (next - '0');
    }
    return value;
}

cv::Mat decodeNetpbm(ByteCursor samples, cv::Size size, int channels, std::uint32_t white, bool binary) {
    const int type = CV_MAKETYPE(white > 255 ? CV_16U : CV_8U, channels);
    cv::Mat pixels;
    if (binary) {
        pixels = bigEndianPixels(samples, size, type);
    } else {
        cv::Mat numbers(size, CV_32SC(channels));
        std::generate_n(numbers.ptr<int>(), numbers.total() * channels, [&samples] { return netpbmNumber(samples); });
        numbers.convertTo(pixels, type);
    }
    if (white < 255) {
        pixels.convertTo(pixels, -1, 255.0 / white);
    }
    return opaquePixels(pixels);
}

} // namespace

StoredImage readNetpbm(ByteView file) {
    ByteCursor cursor(file);
    const int kind = cursor.skip(1).u8() - '0';
    const bool binary = kind > 3;
    const std::uint32_t width = netpbmNumber(cursor);
    const cv::Size size = checkedImageSize(width, netpbmNumber(cursor));
    if (kind % 3 == 1) {
        cursor.skip(std::uint64_t{binary ? (width + 7) / 8 : width} * size.height);
        return {.size = size, .encoding = {"PBM", "", 1}, .decode = [file] { return decodeWithQt(file, "pbm"); }};
    }
    const int channels = kind % 3 == 0 ? 3 : 1;
    const std::uint32_t white = netpbmNumber(cursor);
    if (white == 0 || white > 65535) {
        refuseDamaged("Netpbm");
    }
    ByteCursor(cursor).skip(static_cast<std::uint64_t>(size.area()) * channels * (white > 255 ? 2 : 1));
    return {.size = size,
            .encoding = {channels == 3 ? "PPM" : "PGM", "", static_cast<int>(std::bit_width(white))},
            .decode = [=] { return decodeNetpbm(cursor, size, channels, white, binary); }};
}

} // namespace ridgemark
