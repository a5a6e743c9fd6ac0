#pragma once

#include "engine/formats/byte_cursor.h"

#include <map>
#include <optional>

namespace ridgemark {

enum class TiffTag : std::uint16_t {
    SubfileType = 254,
    Width = 256,
    Height = 257,
    BitsPerSample = 258,
    Compression = 259,
    Photometric = 262,
    StripOffsets = 273,
    Orientation = 274,
    SamplesPerPixel = 277,
    StripByteCounts = 279,
    XResolution = 282,
    YResolution = 283,
    ResolutionUnit = 296,
    TileOffsets = 324,
    TileByteCounts = 325,
};

/// The tags of one page of a TIFF or BigTIFF file, or of an EXIF block, which has the same layout.
class TiffDirectory {
public:
    [[nodiscard]] static TiffDirectory first(ByteView file);
    [[nodiscard]] std::optional<TiffDirectory> next() const;

    /// The tag's first value, or what the standard says that its absence means.
    [[nodiscard]] std::uint64_t number(TiffTag tag, std::uint64_t absent = 0) const;
    [[nodiscard]] std::vector<std::uint64_t> numbers(TiffTag tag) const;
    [[nodiscard]] std::optional<double> ppi() const;

private:
    struct Entry {
        std::uint16_t type;
        std::uint64_t count;
        ByteCursor field; ///< The values if they fit, or else their offset.
    };

    TiffDirectory(ByteCursor cursor, std::size_t offsetWidth);
    [[nodiscard]] ByteCursor values(const Entry& entry) const;
    [[nodiscard]] double fraction(TiffTag tag) const;

    ByteCursor nextOffset_;
    std::size_t offsetWidth_;
    std::map<TiffTag, Entry> entries_;
};

} // namespace ridgemark
