#pragma once

#include "engine/formats/byte_cursor.h"

#include <opencv2/core/types.hpp>

#include <optional>

namespace ridgemark {

/// The analysis filters, as the file gives them: the right half of each, from the centre outwards.
struct WsqFilters {
    bool even = false; ///< In length.
    std::vector<float> low{};
    std::vector<float> high{};
};

struct WsqBins {
    float centre = 0;
    float width = 0; ///< Zero for a subband that is not coded.
    float zeroWidth = 0;
};

struct WsqHuffmanTable {
    ByteView counts{}; ///< Of the codes of each length from 1 to 16.
    ByteView symbols{};
};

struct WsqBlock {
    WsqHuffmanTable table;
    ByteView data;
};

/// A WSQ file, taken apart. It refers to the file's bytes.
struct WsqSegments {
    cv::Size size{};
    double shift = 0;
    double gain = 0;
    WsqFilters filters{};
    std::vector<WsqBins> subbands{};
    std::vector<WsqBlock> blocks{};
    std::optional<double> ppi{};
};

[[nodiscard]] WsqSegments readWsqSegments(ByteView file);

} // namespace ridgemark
