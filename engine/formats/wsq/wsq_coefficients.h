#pragma once

#include "engine/formats/wsq/wsq_segments.h"

#include <opencv2/core/mat.hpp>

#include <array>

namespace ridgemark {

/// Huffman-decodes the blocks as one list, and deals it out to the subbands in order.
class WsqCoefficients {
public:
    explicit WsqCoefficients(std::span<const WsqBlock> blocks) : blocks_(blocks) {}

    void fill(cv::Mat1f subband, const WsqBins& bins);
    /// Refuses the file if values are left over.
    void finish();

private:
    static constexpr unsigned quickBits = 10;
    static constexpr unsigned longestCode = 16;

    struct Code {
        std::uint8_t length = 0; ///< Zero where the code is longer than quickBits.
        std::uint8_t symbol = 0;
    };

    void startBlock();
    /// False when all blocks are used up.
    bool loadBits();
    [[nodiscard]] Code longCode() const;
    std::uint32_t takeBits(unsigned count);
    /// A value; or zero, having set the length of a run of zeros.
    int nextValue();

    std::span<const WsqBlock> blocks_;
    WsqHuffmanTable table_;
    std::array<Code, 1U << quickBits> quickCodes_{};
    ByteCursor data_{ByteView{}};
    std::uint64_t bits_ = 0; ///< The next is the highest.
    unsigned bitCount_ = 0;
    std::uint32_t zeros_ = 0;
};

} // namespace ridgemark
