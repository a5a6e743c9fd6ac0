#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/raster_formats.h"

#include <opencv2/core.hpp>

#include <array>
#include <bit>
#include <cstdlib>

// Decoded here because the libraries that read BMP (Qt Gui, OpenCV's imgcodecs) would slow the start of every command.
namespace ridgemark {
namespace {

enum class BmpCompression : std::uint8_t { None, Rle8, Rle4, BitFields };

struct BmpLayout {
    cv::Size size{};
    bool topDown = false;
    unsigned bitsPerPixel = 0;
    BmpCompression compression = BmpCompression::None;
    std::array<std::uint32_t, 4> masks{}; ///< Red, green, blue and alpha.
    cv::Mat3b palette{};
    ByteView data{};

    [[nodiscard]] bool runLengthCoded() const {
        return compression == BmpCompression::Rle8 || compression == BmpCompression::Rle4;
    }
    [[nodiscard]] std::uint64_t rowBytes() const { return (std::uint64_t{bitsPerPixel} * size.width + 31) / 32 * 4; }
};

cv::Mat1b unpackRuns(const BmpLayout& bmp) {
    constexpr int endOfRow = 0;
    constexpr int endOfImage = 1;
    constexpr int jump = 2;
    cv::Mat1b indices(bmp.size, 0);
    cv::Point_<std::int64_t> at;
    const auto put = [&](ByteView packed, unsigned count) {
        for (unsigned index = 0; index < count && at.x < indices.cols; ++index) {
            indices[static_cast<int>(at.y)][at.x++] =
                packedSample(packed, index % (packed.size() * 8 / bmp.bitsPerPixel), bmp.bitsPerPixel);
        }
    };
    for (ByteCursor runs(bmp.data); at.y < indices.rows;) {
        if (const unsigned repeats = runs.u8(); repeats > 0) {
            put(runs.take(1), repeats);
        } else if (const unsigned code = runs.u8(); code == endOfRow) {
            at = {0, at.y + 1};
        } else if (code == endOfImage) {
            break;
        } else if (code == jump) {
            at.x += runs.u8();
            at.y += runs.u8();
        } else {
            put(runs.take((code * bmp.bitsPerPixel + 15) / 16 * 2), code);
        }
    }
    return indices;
}

cv::Mat indexedBmpPixels(const BmpLayout& bmp) {
    const cv::Mat indices =
        bmp.runLengthCoded() ? unpackRuns(bmp) : packedSamples(bmp.data, bmp.size, bmp.bitsPerPixel, bmp.rowBytes());
    const cv::Mat palette = opaquePixels(bmp.palette);
    cv::Mat pixels;
    cv::merge(std::vector(palette.channels(), indices), pixels);
    cv::LUT(pixels, palette, pixels);
    return opaquePixels(pixels);
}

cv::Mat directBmpPixels(const BmpLayout& bmp) {
    cv::Mat4b pixels(bmp.size);
    for (std::size_t channel = 0; channel < bmp.masks.size(); ++channel) {
        const std::uint32_t mask = bmp.masks[channel];
        const float gain = mask == 0 ? 0 : 255.0F / static_cast<float>(mask);
        for (int y = 0; y < pixels.rows; ++y) {
            ByteCursor row = ByteCursor(bmp.data, ByteOrder::LittleEndian).at(y * bmp.rowBytes());
            for (cv::Vec4b& pixel : std::span(pixels[y], pixels.cols)) {
                const auto value = static_cast<float>(row.number(bmp.bitsPerPixel / 8) & mask);
                pixel.val[channel] = mask == 0 ? 255 : cv::saturate_cast<std::uint8_t>(value * gain);
            }
        }
    }
    return opaquePixels(pixels);
}

cv::Mat decodeBmp(const BmpLayout& bmp) {
    cv::Mat pixels = bmp.palette.empty() ? directBmpPixels(bmp) : indexedBmpPixels(bmp);
    if (!bmp.topDown) {
        cv::flip(pixels, pixels, 0);
    }
    return pixels;
}

/// Always 256 colours. Those that the file leaves out are black.
cv::Mat3b readBmpPalette(ByteCursor entries, std::uint64_t count, std::size_t entryBytes) {
    cv::Mat3b palette(1, 256, cv::Vec3b());
    for (cv::Vec3b& colour : std::span(palette[0], std::min<std::uint64_t>(count, palette.cols))) {
        const ByteView entry = entries.take(entryBytes);
        colour = {entry[2], entry[1], entry[0]};
    }
    return palette;
}

/// They follow the 40-byte header, or are the next fields of a longer one.
std::array<std::uint32_t, 4> readBmpMasks(ByteCursor fields, std::uint32_t headerBytes, const BmpLayout& bmp) {
    constexpr std::uint32_t headerBytesWithAlpha = 56;
    constexpr std::uint32_t topByte = 0xFF000000;
    const std::uint32_t alpha = headerBytes >= headerBytesWithAlpha ? ByteCursor(fields).skip(12).u32() : 0;
    if (bmp.compression == BmpCompression::BitFields) {
        return {fields.u32(), fields.u32(), fields.u32(), alpha};
    }
    if (bmp.bitsPerPixel == 16) {
        return {0x7C00, 0x3E0, 0x1F, 0};
    }
    return {0xFF0000, 0xFF00, 0xFF, bmp.bitsPerPixel == 32 && alpha == topByte ? alpha : 0};
}

void checkBmpCoding(unsigned bits, std::uint32_t compression) {
    const std::array fits{bits == 24 || (std::has_single_bit(bits) && bits <= 32), bits == 8, bits == 4,
                          bits == 16 || bits == 32};
    if (compression >= fits.size() || !fits[compression]) {
        refuseDamaged("BMP");
    }
}

} // namespace

StoredImage readBmp(ByteView file) {
    constexpr std::uint32_t fileHeaderBytes = 14;
    ByteCursor header = ByteCursor(file, ByteOrder::LittleEndian).at(10);
    const std::uint32_t pixelsAt = header.u32();
    const std::uint32_t headerBytes = header.u32();
    const bool os2 = headerBytes == 12;
    const std::uint64_t width = header.number(os2 ? 2 : 4);
    const std::int64_t height = static_cast<std::int32_t>(header.number(os2 ? 2 : 4));
    BmpLayout bmp{checkedImageSize(width, static_cast<std::uint64_t>(std::abs(height))), height < 0,
                  header.skip(2).u16()};
    const std::uint32_t compression = os2 ? 0 : header.u32();
    checkBmpCoding(bmp.bitsPerPixel, compression);
    bmp.compression = static_cast<BmpCompression>(compression);

    const int bitsPerSample = bmp.bitsPerPixel == 16 ? 5 : std::min<int>(bmp.bitsPerPixel, 8);
    StoredImage image{.size = bmp.size, .encoding = {"BMP", bmp.runLengthCoded() ? "RLE" : "", bitsPerSample}};
    std::uint32_t colours = 0;
    if (!os2) {
        const double across = header.skip(4).u32();
        image.ppi = recordedPpi(across, header.u32(), LengthUnit::Metre);
        colours = header.u32();
        header.skip(4);
    }
    if (bmp.bitsPerPixel <= 8) {
        bmp.palette = readBmpPalette(header.at(std::uint64_t{fileHeaderBytes} + headerBytes),
                                     colours > 0 ? colours : 1U << bmp.bitsPerPixel, os2 ? 3 : 4);
    } else {
        bmp.masks = readBmpMasks(header, headerBytes, bmp);
    }
    ByteCursor data = header.at(pixelsAt);
    bmp.data = bmp.runLengthCoded() ? data.rest() : data.take(bmp.rowBytes() * bmp.size.height);
    image.decode = [bmp] { return decodeBmp(bmp); };
    return image;
}

} // namespace ridgemark
