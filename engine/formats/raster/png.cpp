#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/exif.h"
#include "engine/formats/raster/raster_formats.h"

#include <QScopeGuard>

#include <png.h>

#include <bit>

namespace ridgemark {
namespace {

/// The stored values, without gamma or a colour profile.
cv::Mat decodePng(ByteView file, cv::Size size) {
    png_structp reader = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, png_const_charp) { refuseDamaged("PNG"); },
        [](png_structp, png_const_charp) {});
    png_infop header = png_create_info_struct(reader);
    const auto release = qScopeGuard([&] { png_destroy_read_struct(&reader, &header, nullptr); });
    ByteCursor cursor(file);
    png_set_read_fn(reader, &cursor, [](png_structp source, png_bytep bytes, std::size_t count) {
        std::ranges::copy(static_cast<ByteCursor*>(png_get_io_ptr(source))->take(count), bytes);
    });
    png_set_user_limits(reader, size.width, size.height);
    png_read_info(reader, header);
    png_set_expand(reader);
    if constexpr (std::endian::native == std::endian::little) {
        png_set_swap(reader);
    }
    const int passes = png_set_interlace_handling(reader);
    png_read_update_info(reader, header);

    const int depth = png_get_bit_depth(reader, header) == 16 ? CV_16U : CV_8U;
    cv::Mat pixels(size, CV_MAKETYPE(depth, png_get_channels(reader, header)));
    for (int row = 0; row < passes * size.height; ++row) {
        png_read_row(reader, pixels.ptr(row % size.height), nullptr);
    }
    return opaquePixels(pixels);
}

} // namespace

StoredImage readPng(ByteView file) {
    StoredImage image{.encoding = {"PNG", "Deflate"}};
    ByteView exif;
    ByteCursor cursor = ByteCursor(file).at(8);
    for (std::string_view type; type != "IEND"; cursor.skip(4)) {
        const std::uint32_t length = cursor.u32();
        type = textOf(cursor.take(4));
        ByteCursor chunk = cursor.section(length);
        if (image.size.empty() != (type == "IHDR")) {
            refuseDamaged("PNG");
        }
        if (type == "IHDR") {
            const std::uint32_t width = chunk.u32();
            image.size = checkedImageSize(width, chunk.u32());
            image.encoding.bitsPerSample = chunk.u8();
        } else if (type == "eXIf") {
            exif = chunk.rest();
        } else if (type == "pHYs") {
            const double across = chunk.u32();
            const double down = chunk.u32();
            image.ppi = recordedPpi(across, down, chunk.u8() == 1 ? LengthUnit::Metre : LengthUnit::None);
        }
    }
    image.decode = [file, size = image.size] { return decodePng(file, size); };
    applyExif(image, exif);
    return image;
}

} // namespace ridgemark
