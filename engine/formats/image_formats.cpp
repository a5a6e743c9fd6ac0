#include "engine/formats/image_formats.h"

#include "engine/formats/raster/raster_formats.h"
#include "engine/formats/wsq/wsq.h"

namespace ridgemark {
namespace {

std::vector<StoredImage> readBySignature(ByteView file) {
    using namespace std::string_view_literals;
    const std::string_view start = textOf(file);
    if (start.starts_with("\x89PNG")) {
        return {readPng(file)};
    }
    if (start.starts_with("\xFF\xD8")) {
        return {readJpeg(file)};
    }
    for (const std::string_view signature : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
        if (start.starts_with(signature)) {
            return readTiff(file);
        }
    }
    if (start.starts_with("\0\0\0\x0CjP"sv) || start.starts_with("\xFF\x4F\xFF\x51")) {
        return {readJpeg2000(file)};
    }
    if (start.starts_with("\xFF\xA0")) {
        return {readWsq(file)};
    }
    if (start.starts_with("BM")) {
        return {readBmp(file)};
    }
    if (start.size() > 2 && start[0] == 'P' && start[1] >= '1' && start[1] <= '6') {
        return {readNetpbm(file)};
    }
    if (start.size() > 12 && start.starts_with("RIFF") && start.substr(8, 4) == "WEBP") {
        return {readWebp(file)};
    }
    refuse(translatable("Engine", "This is not an image in a supported format (TIFF, PNG, JPEG, JPEG 2000, BMP, PGM, "
                                  "WebP, WSQ or ANSI/NIST)."));
}

} // namespace

std::vector<StoredImage> readStoredImages(ByteView file) {
    if (file.empty()) {
        refuse(translatable("Engine", "The file is empty."));
    }
    std::vector<StoredImage> images = readBySignature(file);
    if (images.empty()) {
        refuse(translatable("Engine", "The file holds no image of a print."));
    }
    return images;
}

} // namespace ridgemark
