#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/raster_formats.h"

#include <cstdlib>

namespace ridgemark {

StoredImage readBmp(ByteView file) {
    StoredImage image{.encoding = {"BMP"}, .decode = [file] { return decodeWithQt(file, "bmp"); }};
    ByteCursor header = ByteCursor(file, ByteOrder::LittleEndian).at(10);
    const std::uint32_t pixelsAt = header.u32();
    const bool os2 = header.u32() == 12;
    const std::uint64_t width = header.number(os2 ? 2 : 4);
    const std::int64_t height = static_cast<std::int32_t>(header.number(os2 ? 2 : 4)); // Negative when top down.
    image.size = checkedImageSize(width, static_cast<std::uint64_t>(std::abs(height)));
    const int bitsPerPixel = header.skip(2).u16();
    image.encoding.bitsPerSample = bitsPerPixel == 16 ? 5 : std::min(bitsPerPixel, 8);

    std::uint64_t pixelBytes = (width * bitsPerPixel + 31) / 32 * 4 * image.size.height;
    if (!os2) {
        const std::uint32_t compression = header.u32();
        const std::uint32_t storedBytes = header.u32();
        if (compression == 1 || compression == 2) {
            image.encoding.compression = "RLE";
            pixelBytes = storedBytes;
        }
        const double across = header.u32();
        image.ppi = recordedPpi(across, header.u32(), LengthUnit::Metre);
    }
    header.at(pixelsAt).skip(pixelBytes);
    return image;
}

} // namespace ridgemark
