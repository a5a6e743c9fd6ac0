#include "engine/formats/raster/tiff_directory.h"

#include "engine/formats/stored_image.h"

namespace ridgemark {
namespace {

constexpr std::uint16_t tiffRational = 5;

std::size_t tiffTypeWidth(std::uint16_t type) {
    switch (type) {
    case 3: // SHORT
        return 2;
    case 4: // LONG
        return 4;
    case tiffRational:
    case 16: // LONG8
        return 8;
    default:
        return 1;
    }
}

} // namespace

TiffDirectory::TiffDirectory(ByteCursor cursor, std::size_t offsetWidth)
    : nextOffset_(cursor), offsetWidth_(offsetWidth) {
    for (std::uint64_t left = cursor.number(offsetWidth == 8 ? 8 : 2); left > 0; --left) {
        const auto tag = static_cast<TiffTag>(cursor.u16());
        entries_.emplace(tag, Entry{cursor.u16(), cursor.number(offsetWidth), cursor.section(offsetWidth)});
    }
    nextOffset_ = cursor;
}

TiffDirectory TiffDirectory::first(ByteView file) {
    ByteCursor header(file, textOf(file).starts_with("II") ? ByteOrder::LittleEndian : ByteOrder::BigEndian);
    const std::size_t offsetWidth = header.skip(2).u16() == 43 ? 8 : 4;
    return {header.at(header.at(offsetWidth).number(offsetWidth)), offsetWidth};
}

std::optional<TiffDirectory> TiffDirectory::next() const {
    const std::uint64_t offset = ByteCursor(nextOffset_).number(offsetWidth_);
    if (offset == 0) {
        return std::nullopt;
    }
    return TiffDirectory(nextOffset_.at(offset), offsetWidth_);
}

ByteCursor TiffDirectory::values(const Entry& entry) const {
    ByteCursor field = entry.field;
    return entry.count <= offsetWidth_ / tiffTypeWidth(entry.type) ? field : nextOffset_.at(field.number(offsetWidth_));
}

std::uint64_t TiffDirectory::number(TiffTag tag, std::uint64_t absent) const {
    const auto found = entries_.find(tag);
    return found == entries_.end() ? absent : values(found->second).number(tiffTypeWidth(found->second.type));
}

std::vector<std::uint64_t> TiffDirectory::numbers(TiffTag tag) const {
    std::vector<std::uint64_t> all;
    if (const auto found = entries_.find(tag); found != entries_.end()) {
        for (ByteCursor cursor = values(found->second); all.size() < found->second.count;) {
            all.push_back(cursor.number(tiffTypeWidth(found->second.type)));
        }
    }
    return all;
}

double TiffDirectory::fraction(TiffTag tag) const {
    const auto found = entries_.find(tag);
    if (found == entries_.end() || found->second.type != tiffRational) {
        return 0;
    }
    ByteCursor cursor = values(found->second);
    const double numerator = cursor.u32();
    const double denominator = cursor.u32();
    return denominator > 0 ? numerator / denominator : 0;
}

std::optional<double> TiffDirectory::ppi() const {
    return recordedPpi(fraction(TiffTag::XResolution), fraction(TiffTag::YResolution),
                       lengthUnitNumbered(number(TiffTag::ResolutionUnit, 2), 1));
}

} // namespace ridgemark
