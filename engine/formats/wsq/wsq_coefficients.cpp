#include "engine/formats/wsq/wsq_coefficients.h"

#include "engine/formats/stored_image.h"

#include <cmath>

namespace ridgemark {

void WsqCoefficients::startBlock() {
    table_ = blocks_.front().table;
    data_ = ByteCursor(blocks_.front().data);
    blocks_ = blocks_.subspan(1);
    bits_ = 0;
    bitCount_ = 0;

    quickCodes_.fill({});
    std::size_t filled = 0;
    ByteCursor symbols(table_.symbols);
    for (unsigned length = 1; length <= quickBits; ++length) {
        const std::size_t span = std::size_t{1} << (quickBits - length);
        for (const std::uint8_t symbol : symbols.take(table_.counts[length - 1])) {
            if (filled + span > quickCodes_.size()) {
                refuseDamaged("WSQ");
            }
            std::fill_n(quickCodes_.begin() + filled, span, Code{static_cast<std::uint8_t>(length), symbol});
            filled += span;
        }
    }
}

bool WsqCoefficients::loadBits() {
    while (true) {
        for (; bitCount_ <= 56 && !data_.atEnd(); bitCount_ += 8) {
            const std::uint8_t byte = data_.u8();
            data_.skip(byte == 0xFF ? 1 : 0);
            bits_ |= std::uint64_t{byte} << (56 - bitCount_);
        }
        const bool onlyPadding = bitCount_ < 8 && (bits_ | ~std::uint64_t{0} >> bitCount_) == ~std::uint64_t{0};
        if (!onlyPadding) {
            return true;
        }
        if (blocks_.empty()) {
            return false;
        }
        startBlock();
    }
}

WsqCoefficients::Code WsqCoefficients::longCode() const {
    std::uint64_t firstCode = 0;
    std::size_t firstSymbol = 0;
    for (unsigned length = 1; length <= longestCode; ++length) {
        const std::size_t count = table_.counts[length - 1];
        if (const std::uint64_t offset = (bits_ >> (64 - length)) - firstCode; offset < count) {
            return {static_cast<std::uint8_t>(length), table_.symbols[firstSymbol + offset]};
        }
        firstCode = (firstCode + count) * 2;
        firstSymbol += count;
    }
    refuseDamaged("WSQ");
}

std::uint32_t WsqCoefficients::takeBits(unsigned count) {
    if (count > bitCount_) {
        refuseDamaged("WSQ");
    }
    const auto value = static_cast<std::uint32_t>(bits_ >> (64 - count));
    bits_ <<= count;
    bitCount_ -= count;
    return value;
}

int WsqCoefficients::nextValue() {
    if (bitCount_ < 2 * longestCode && !loadBits()) {
        refuseDamaged("WSQ");
    }
    const Code quick = quickCodes_[bits_ >> (64 - quickBits)];
    const auto [length, symbol] = quick.length != 0 ? quick : longCode();
    takeBits(length);
    if (symbol == 0 || symbol == 255) {
        refuseDamaged("WSQ");
    }
    if (symbol > 106) {
        zeros_ = symbol == 180 ? 1 : 0;
        return symbol - 180;
    }
    if (symbol <= 100) {
        zeros_ = symbol;
        return 0;
    }
    if (symbol >= 105) {
        zeros_ = takeBits(symbol == 105 ? 8 : 16);
        return 0;
    }
    const auto magnitude = static_cast<int>(takeBits(symbol <= 102 ? 8 : 16));
    zeros_ = magnitude == 0 ? 1 : 0;
    return symbol % 2 == 1 ? magnitude : -magnitude;
}

void WsqCoefficients::fill(cv::Mat1f subband, const WsqBins& bins) {
    const float offset = bins.zeroWidth / 2 - bins.centre * bins.width;
    for (int y = 0; y < subband.rows; ++y) {
        float* const row = subband[y];
        std::fill_n(row, subband.cols, 0.0F);
        for (int x = 0; bins.width != 0 && x < subband.cols;) {
            if (zeros_ > 0) {
                const std::uint32_t run = std::min<std::uint32_t>(zeros_, subband.cols - x);
                x += static_cast<int>(run);
                zeros_ -= run;
            } else if (const auto value = static_cast<float>(nextValue()); value != 0) {
                row[x++] = value * bins.width + std::copysign(1.0F, value) * offset;
            }
        }
    }
}

void WsqCoefficients::finish() {
    if (zeros_ > 0 || loadBits()) {
        refuseDamaged("WSQ");
    }
}

} // namespace ridgemark
