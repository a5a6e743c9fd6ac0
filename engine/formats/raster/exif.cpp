#include "engine/formats/raster/exif.h"

#include <opencv2/core.hpp>

#include <map>

namespace ridgemark {
namespace {

enum class ExifTag : std::uint16_t { Orientation = 274, XResolution = 282, YResolution = 283, ResolutionUnit = 296 };

std::map<ExifTag, double> readExifTags(ByteView block) {
    std::map<ExifTag, double> values{{ExifTag::ResolutionUnit, 2}};
    try {
        const ByteCursor tiff(block, textOf(block).starts_with("II") ? ByteOrder::LittleEndian : ByteOrder::BigEndian);
        ByteCursor entries = tiff.at(tiff.at(4).u32());
        for (int left = entries.u16(); left > 0; --left) {
            const auto tag = static_cast<ExifTag>(entries.u16());
            ByteCursor value = entries.skip(6).section(4);
            if (tag == ExifTag::Orientation || tag == ExifTag::ResolutionUnit) {
                values[tag] = value.u16();
            } else if (tag == ExifTag::XResolution || tag == ExifTag::YResolution) {
                ByteCursor fraction = tiff.at(value.u32());
                const double numerator = fraction.u32();
                values[tag] = numerator / std::max(fraction.u32(), 1U);
            }
        }
    } catch (const Error&) {
        return values; // Editors often leave a broken block beside whole pixels.
    }
    return values;
}

cv::Mat uprightPixels(cv::Mat pixels, int orientation) {
    if (orientation > 4) {
        pixels = pixels.t();
    }
    switch (orientation % 4) {
    case 2:
        cv::flip(pixels, pixels, 1);
        break;
    case 3:
        cv::flip(pixels, pixels, -1);
        break;
    case 0:
        cv::flip(pixels, pixels, 0);
        break;
    default:
        break;
    }
    return pixels;
}

} // namespace

void applyOrientation(StoredImage& image, int orientation) {
    if (orientation < 2 || orientation > 8) {
        return;
    }
    if (orientation > 4) {
        std::swap(image.size.width, image.size.height);
    }
    image.decode = [decode = std::move(image.decode), orientation] { return uprightPixels(decode(), orientation); };
}

void applyExif(StoredImage& image, ByteView block) {
    if (block.empty()) {
        return;
    }
    constexpr std::string_view prefix("Exif\0\0", 6);
    std::map<ExifTag, double> tags = readExifTags(block.subspan(textOf(block).starts_with(prefix) ? prefix.size() : 0));
    applyOrientation(image, static_cast<int>(tags[ExifTag::Orientation]));
    if (!image.ppi) {
        image.ppi = recordedPpi(tags[ExifTag::XResolution], tags[ExifTag::YResolution],
                                lengthUnitNumbered(static_cast<std::uint64_t>(tags[ExifTag::ResolutionUnit]), 1));
    }
}

} // namespace ridgemark
