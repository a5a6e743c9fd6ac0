#pragma once

#include "engine/core/error.h"
#include "engine/core/print.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ridgemark {

using ByteView = std::span<const std::uint8_t>;

[[nodiscard]] inline std::string_view textOf(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

[[nodiscard]] inline ByteView bytesOf(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

[[noreturn]] inline void refuseCutShort() {
    refuse(translatable("Engine", "The file is cut short: it ends before its data does."));
}

inline void refuseIfEmpty(ByteView file) {
    if (file.empty()) {
        refuse(translatable("Engine", "The file is empty."));
    }
}

enum class ByteOrder : std::uint8_t { BigEndian, LittleEndian };

/// The one way that our parsers read bytes. It throws Error rather than pass the end.
class ByteCursor {
public:
    explicit ByteCursor(ByteView bytes, ByteOrder order = ByteOrder::BigEndian) : bytes_(bytes), order_(order) {}

    [[nodiscard]] std::size_t position() const { return position_; }
    [[nodiscard]] std::size_t remaining() const { return bytes_.size() - position_; }
    [[nodiscard]] bool atEnd() const { return remaining() == 0; }
    [[nodiscard]] ByteView rest() const { return bytes_.subspan(position_); }
    [[nodiscard]] bool startsWith(std::string_view text) const { return textOf(rest()).starts_with(text); }

    ByteView take(std::uint64_t count) {
        if (count > remaining()) {
            refuseCutShort();
        }
        position_ += count;
        return bytes_.subspan(position_ - count, count);
    }
    /// What comes before the next such byte, which is passed over too.
    ByteView takeUntil(std::uint8_t delimiter) {
        const ByteView taken = take(std::min(textOf(rest()).find(static_cast<char>(delimiter)), remaining()));
        skip(1);
        return taken;
    }
    /// A cursor over the next bytes alone.
    ByteCursor section(std::uint64_t count) { return ByteCursor(take(count), order_); }
    /// A cursor over the same bytes, at an offset from their start.
    [[nodiscard]] ByteCursor at(std::uint64_t offset) const { return ByteCursor(bytes_, order_).skip(offset); }
    ByteCursor& skip(std::uint64_t count) {
        take(count);
        return *this;
    }

    /// Unsigned, of up to eight bytes.
    std::uint64_t number(std::size_t width) {
        const ByteView digits = take(width);
        std::uint64_t value = 0;
        for (std::size_t index = 0; index < width; ++index) {
            value = value << 8U | digits[order_ == ByteOrder::BigEndian ? index : width - 1 - index];
        }
        return value;
    }
    std::uint8_t u8() { return take(1)[0]; }
    std::uint16_t u16() { return static_cast<std::uint16_t>(number(2)); }
    std::uint32_t u32() { return static_cast<std::uint32_t>(number(4)); }

private:
    ByteView bytes_;
    ByteOrder order_;
    std::size_t position_ = 0;
};

} // namespace ridgemark
