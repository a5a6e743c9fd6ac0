#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/raster_formats.h"

namespace ridgemark {

StoredImage readJpeg(ByteView file) {
    StoredImage image{.encoding = {"JPEG", "JPEG", 8, true}, .decode = [file] { return decodeWithQt(file, "jpeg"); }};
    ByteCursor cursor = ByteCursor(file).at(2);
    while (true) {
        cursor.takeUntil(0xFF);
        const std::uint8_t marker = cursor.u8();
        if (marker == 0xD9) {
            return image;
        }
        if (marker < 0xC0 || marker == 0xFF || (marker >= 0xD0 && marker <= 0xD8)) {
            continue;
        }
        ByteCursor segment = cursor.section(cursor.u16() - 2U);
        if (marker <= 0xC2) {
            const std::uint16_t height = segment.skip(1).u16();
            image.size = checkedImageSize(segment.u16(), height);
        } else if (marker == 0xE0 && segment.startsWith("JFIF")) {
            const LengthUnit unit = lengthUnitNumbered(segment.skip(7).u8(), 0);
            const double across = segment.u16();
            image.ppi = recordedPpi(across, segment.u16(), unit);
        }
    }
}

} // namespace ridgemark
