#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/exif.h"
#include "engine/formats/raster/raster_formats.h"

namespace ridgemark {

StoredImage readPng(ByteView file) {
    StoredImage image{.encoding = {"PNG", "Deflate"}, .decode = [file] { return decodeWithQt(file, "png"); }};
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
    applyExif(image, exif);
    return image;
}

} // namespace ridgemark
