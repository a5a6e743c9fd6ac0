#include "engine/formats/image_formats.h"

#include "engine/formats/ansi_nist/ansi_nist.h"
#include "engine/formats/raster/raster_formats.h"
#include "engine/formats/wsq/wsq.h"

namespace ridgemark {

std::optional<std::vector<StoredImage>> readImageFile(ByteView file) {
    using namespace std::string_view_literals;
    const std::string_view start = textOf(file);
    if (start.starts_with("\x89PNG")) {
        return std::vector{readPng(file)};
    }
    if (start.starts_with("\xFF\xD8")) {
        return std::vector{readJpeg(file)};
    }
    for (const std::string_view signature : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
        if (start.starts_with(signature)) {
            return readTiff(file);
        }
    }
    if (start.starts_with("\0\0\0\x0CjP"sv) || start.starts_with("\xFF\x4F\xFF\x51")) {
        return std::vector{readJpeg2000(file)};
    }
    if (start.starts_with("\xFF\xA0")) {
        return std::vector{readWsq(file)};
    }
    if (start.starts_with("BM")) {
        return std::vector{readBmp(file)};
    }
    if (start.size() > 2 && start[0] == 'P' && start[1] >= '1' && start[1] <= '6') {
        return std::vector{readNetpbm(file)};
    }
    if (start.size() > 12 && start.starts_with("RIFF") && start.substr(8, 4) == "WEBP") {
        return std::vector{readWebp(file)};
    }
    return std::nullopt;
}

std::vector<StoredImage> readStoredImages(ByteView file) {
    refuseIfEmpty(file);
    const std::optional<std::vector<StoredImage>> images =
        isAnsiNist(file) ? readAnsiNistImages(file) : readImageFile(file);
    if (!images) {
        refuse(translatable("Engine",
                            "This is not an image in a supported format (TIFF, PNG, JPEG, JPEG 2000, BMP, PGM, "
                            "WebP, WSQ or ANSI/NIST)."));
    }
    if (images->empty()) {
        refuse(translatable("Engine", "The file holds no image of a print."));
    }
    return *images;
}

} // namespace ridgemark
