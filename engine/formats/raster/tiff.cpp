#include "engine/formats/raster/exif.h"
#include "engine/formats/raster/raster_formats.h"
#include "engine/formats/raster/tiff_file.h"

namespace ridgemark {
namespace {

constexpr int maximumTiffPages = 1000;

ImageEncoding tiffEncoding(const TiffFile& tiff) {
    const int bits = tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const auto compression = tiff.field<std::uint16_t>(TIFFTAG_COMPRESSION);
    if (TIFFIsCODECConfigured(compression) == 0) {
        refuse(translatable("Engine", "TIFF compression number %1 is not supported."), {std::to_string(compression)});
    }
    switch (compression) {
    case COMPRESSION_NONE:
        return {"TIFF", "", bits};
    case COMPRESSION_ADOBE_DEFLATE:
        return {"TIFF", "Deflate", bits};
    default:
        return {"TIFF", TIFFFindCODEC(compression)->name, bits,
                compression == COMPRESSION_JPEG || compression == COMPRESSION_OJPEG || compression == COMPRESSION_WEBP};
    }
}

StoredImage readTiffPage(ByteView file, const TiffFile& tiff) {
    const cv::Size size =
        checkedImageSize(tiff.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH), tiff.field<std::uint32_t>(TIFFTAG_IMAGELENGTH));
    TIFF* const handle = tiff.handle();
    const std::uint32_t pieces = TIFFIsTiled(handle) != 0 ? TIFFNumberOfTiles(handle) : TIFFNumberOfStrips(handle);
    for (std::uint32_t piece = 0; piece < pieces; ++piece) {
        ByteCursor(file).skip(TIFFGetStrileOffset(handle, piece)).skip(TIFFGetStrileByteCount(handle, piece));
    }
    StoredImage image{.size = size,
                      .encoding = tiffEncoding(tiff),
                      .ppi = recordedPpi(tiff.field<float>(TIFFTAG_XRESOLUTION), tiff.field<float>(TIFFTAG_YRESOLUTION),
                                         lengthUnitNumbered(tiff.field<std::uint16_t>(TIFFTAG_RESOLUTIONUNIT), 1)),
                      .decode = [file, size, directory = TIFFCurrentDirOffset(handle)] {
                          const TiffFile page(file);
                          page.check(TIFFSetSubDirectory(page.handle(), directory) == 1);
                          return decodeTiffPage(page, size);
                      }};
    applyOrientation(image, tiff.field<std::uint16_t>(TIFFTAG_ORIENTATION));
    return image;
}

} // namespace

std::vector<StoredImage> readTiff(ByteView file) {
    const TiffFile tiff(file);
    std::vector<StoredImage> pages;
    for (int count = 1;; ++count) {
        if ((tiff.field<std::uint32_t>(TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0) {
            pages.push_back(readTiffPage(file, tiff));
        }
        if (TIFFLastDirectory(tiff.handle()) != 0) {
            break;
        }
        if (count == maximumTiffPages) {
            refuse(translatable("Engine", "The file has more than the limit of 1000 pages."));
        }
        tiff.check(TIFFReadDirectory(tiff.handle()) == 1);
    }
    for (std::size_t page = 0; pages.size() > 1 && page < pages.size(); ++page) {
        pages[page].name = {translatable("Engine", "Page %1"), {std::to_string(page + 1)}};
    }
    return pages;
}

} // namespace ridgemark
