#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/exif.h"
#include "engine/formats/raster/raster_formats.h"

#include <webp/decode.h>

namespace ridgemark {
namespace {

cv::Mat decodeWebp(ByteView file, cv::Size size) {
    cv::Mat4b pixels(size);
    cv::Size stated;
    if (WebPGetInfo(file.data(), file.size(), &stated.width, &stated.height) == 0 || stated != size ||
        WebPDecodeRGBAInto(file.data(), file.size(), pixels.data, pixels.total() * pixels.elemSize(),
                           static_cast<int>(pixels.step)) == nullptr) {
        refuseDamaged("WebP");
    }
    return opaquePixels(pixels);
}

} // namespace

StoredImage readWebp(ByteView file) {
    StoredImage image{.encoding = {"WebP"}};
    ByteView exif;
    ByteCursor riff = ByteCursor(file, ByteOrder::LittleEndian).at(4);
    ByteCursor chunks = riff.section(riff.u32()).skip(4);
    while (chunks.remaining() >= 8) {
        const std::string_view type = textOf(chunks.take(4));
        const std::uint32_t length = chunks.u32();
        ByteCursor chunk = chunks.section(length);
        chunks.skip(chunks.atEnd() ? 0 : length % 2);
        if (type == "VP8 ") {
            const std::uint32_t sides = chunk.skip(6).u32();
            image.size = checkedImageSize(sides & 0x3FFFU, sides >> 16U & 0x3FFFU);
            image.encoding = {.format = "WebP", .compression = "VP8", .lossy = true};
        } else if (type == "VP8L") {
            const std::uint32_t sides = chunk.skip(1).u32();
            image.size = checkedImageSize((sides & 0x3FFFU) + 1, (sides >> 14U & 0x3FFFU) + 1);
            image.encoding.compression = "VP8L";
        } else if (type == "EXIF") {
            exif = chunk.rest();
        } else if (type == "ANIM") {
            refuse(translatable("Engine", "The file is an animation. Save the frame that shows the print as PNG."));
        }
    }
    if (image.size.empty()) {
        refuseDamaged("WebP");
    }
    image.decode = [file, size = image.size] { return decodeWebp(file, size); };
    applyExif(image, exif);
    return image;
}

} // namespace ridgemark
