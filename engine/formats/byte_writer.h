#pragma once

#include "engine/formats/byte_cursor.h"

namespace ridgemark {

/// Builds a big-endian binary record.
class ByteWriter {
public:
    ByteWriter& bytes(ByteView more) {
        std::ranges::copy(more, std::back_inserter(bytes_));
        return *this;
    }
    ByteWriter& text(std::string_view more) { return bytes(bytesOf(more)); }
    ByteWriter& u8(std::uint64_t value) {
        bytes_.push_back(static_cast<std::uint8_t>(value));
        return *this;
    }
    ByteWriter& u16(std::uint64_t value) { return u8(value >> 8U).u8(value); }
    ByteWriter& u32(std::uint64_t value) { return u16(value >> 16U).u16(value); }

    [[nodiscard]] Bytes finish() { return std::move(bytes_); }

private:
    Bytes bytes_;
};

} // namespace ridgemark
