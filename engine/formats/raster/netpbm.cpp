#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/raster_formats.h"

#include <opencv2/core.hpp>

#include <bit>
#include <cctype>

// Read here because Qt cuts deep samples to 8 bits.
namespace ridgemark {
namespace {

/// Passes over space and comments.
std::uint8_t nextNetpbmCharacter(ByteCursor& cursor) {
    std::uint8_t next = cursor.u8();
    for (; next == '#' || std::isspace(next) != 0; next = cursor.u8()) {
        if (next == '#') {
            cursor.takeUntil('\n');
        }
    }
    return next;
}

/// Passes over one character after the number too.
std::uint32_t netpbmNumber(ByteCursor& cursor) {
    std::uint8_t next = nextNetpbmCharacter(cursor);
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

/// In a bitmap, 1 is black.
cv::Mat decodePbm(ByteCursor samples, cv::Size size, bool binary) {
    if (binary) {
        return packedSamples(samples.rest(), size, 1, (size.width + 7) / 8) == 0;
    }
    cv::Mat1b pixels(size);
    for (std::uint8_t& pixel : pixels) {
        const std::uint8_t digit = nextNetpbmCharacter(samples);
        if (digit != '0' && digit != '1') {
            refuseDamaged("Netpbm");
        }
        pixel = digit == '0' ? 255 : 0;
    }
    return pixels;
}

} // namespace

StoredImage readNetpbm(ByteView file) {
    ByteCursor cursor(file);
    const int kind = cursor.skip(1).u8() - '0';
    const bool binary = kind > 3;
    const std::uint32_t width = netpbmNumber(cursor);
    const cv::Size size = checkedImageSize(width, netpbmNumber(cursor));
    if (kind % 3 == 1) {
        ByteCursor(cursor).skip(std::uint64_t{binary ? (width + 7) / 8 : width} * size.height);
        return {.size = size, .encoding = {"PBM", "", 1}, .decode = [=] { return decodePbm(cursor, size, binary); }};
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
