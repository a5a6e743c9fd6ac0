#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/raster_formats.h"
#include "engine/formats/raster/tiff_directory.h"

namespace ridgemark {
namespace {

/// Also ends a chain of directories that loops.
constexpr int maximumTiffPages = 1000;

ImageEncoding tiffEncoding(const TiffDirectory& page) {
    const int bits = static_cast<int>(page.number(TiffTag::BitsPerSample, 1));
    switch (const std::uint64_t compression = page.number(TiffTag::Compression, 1)) {
    case 1:
        return {"TIFF", "", bits};
    case 2:
    case 3:
    case 4:
        return {"TIFF", "CCITT", bits};
    case 5:
        return {"TIFF", "LZW", bits};
    case 6:
    case 7:
        return {"TIFF", "JPEG", bits, true};
    case 8:
    case 32946:
        return {"TIFF", "Deflate", bits};
    case 32773:
        return {"TIFF", "PackBits", bits};
    case 34925:
        return {"TIFF", "LZMA", bits};
    case 50000:
        return {"TIFF", "Zstandard", bits};
    default:
        refuse(translatable("Engine", "TIFF compression number %1 is not supported."), {std::to_string(compression)});
    }
}

void checkTiffPieces(ByteView file, const TiffDirectory& page, TiffTag offsetsTag, TiffTag lengthsTag) {
    const std::vector<std::uint64_t> offsets = page.numbers(offsetsTag);
    const std::vector<std::uint64_t> lengths = page.numbers(lengthsTag);
    for (std::size_t piece = 0; piece < std::min(offsets.size(), lengths.size()); ++piece) {
        ByteCursor(file).skip(offsets[piece]).skip(lengths[piece]);
    }
}

StoredImage readTiffPage(ByteView file, const TiffDirectory& page, int index) {
    cv::Size size = checkedImageSize(page.number(TiffTag::Width), page.number(TiffTag::Height));
    if (page.number(TiffTag::Orientation) > 4) {
        std::swap(size.width, size.height);
    }
    checkTiffPieces(file, page, TiffTag::StripOffsets, TiffTag::StripByteCounts);
    checkTiffPieces(file, page, TiffTag::TileOffsets, TiffTag::TileByteCounts);
    return {.size = size, .encoding = tiffEncoding(page), .ppi = page.ppi(), .decode = [file, index] {
                return decodeWithQt(file, "tiff", index);
            }};
}

} // namespace

std::vector<StoredImage> readTiff(ByteView file) {
    constexpr std::uint64_t thumbnailOrMask = 0b101;
    std::vector<StoredImage> pages;
    int index = 0;
    for (std::optional page = TiffDirectory::first(file); page; page = page->next(), ++index) {
        if (index == maximumTiffPages) {
            refuse(translatable("Engine", "The file is damaged, or has more than the limit of 1000 pages."));
        }
        if ((page->number(TiffTag::SubfileType) & thumbnailOrMask) == 0) {
            pages.push_back(readTiffPage(file, *page, index));
        }
    }
    for (std::size_t page = 0; pages.size() > 1 && page < pages.size(); ++page) {
        pages[page].name = {translatable("Engine", "Page %1"), {std::to_string(page + 1)}};
    }
    return pages;
}

} // namespace ridgemark
