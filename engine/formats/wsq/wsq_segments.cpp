#include "engine/formats/wsq/wsq_segments.h"

#include "engine/formats/stored_image.h"

#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace ridgemark {
namespace {

enum class WsqMarker : std::uint16_t {
    EndOfImage = 0xFFA1,
    Frame = 0xFFA2,
    Block = 0xFFA3,
    Filters = 0xFFA4,
    Quantisation = 0xFFA5,
    Huffman = 0xFFA6,
    RestartInterval = 0xFFA7,
    Comment = 0xFFA8,
};

using WsqHuffmanTables = std::array<WsqHuffmanTable, 8>;

constexpr int wsqSubbands = 64;
constexpr int longestWsqFilter = 32;
constexpr int shortestWsqSide = 17; ///< Below it, some subbands are empty.
constexpr std::size_t mostWsqBlocks = 64;

void requireOfWsq(bool condition) {
    if (!condition) {
        refuseDamaged("WSQ");
    }
}

double wsqDecimal(ByteCursor& cursor, std::size_t mantissaBytes = 2) {
    const int exponent = cursor.u8();
    return static_cast<double>(cursor.number(mantissaBytes)) / std::pow(10.0, exponent);
}

void readWsqFrame(ByteCursor frame, WsqSegments& wsq) {
    const std::uint16_t height = frame.skip(2).u16();
    wsq.size = checkedImageSize(frame.u16(), height);
    requireOfWsq(std::min(wsq.size.width, wsq.size.height) >= shortestWsqSide);
    wsq.shift = wsqDecimal(frame);
    wsq.gain = wsqDecimal(frame);
}

WsqFilters readWsqFilters(ByteCursor& cursor) {
    const int lowTaps = cursor.u8();
    const int highTaps = cursor.u8();
    requireOfWsq(lowTaps % 2 == highTaps % 2 && std::min(lowTaps, highTaps) > 0 &&
                 std::max(lowTaps, highTaps) <= longestWsqFilter);
    const auto readHalf = [&cursor](int taps) {
        std::vector<float> half((taps + 1) / 2);
        for (float& coefficient : half) {
            const double sign = cursor.u8() == 0 ? 1 : -1;
            coefficient = static_cast<float>(sign * wsqDecimal(cursor, 4));
        }
        return half;
    };
    return {lowTaps % 2 == 0, readHalf(lowTaps), readHalf(highTaps)};
}

std::vector<WsqBins> readWsqBins(ByteCursor table) {
    const auto next = [&table] { return static_cast<float>(wsqDecimal(table)); };
    const float centre = next();
    std::vector<WsqBins> subbands(wsqSubbands);
    for (WsqBins& bins : subbands) {
        bins = {centre, next(), next()};
    }
    return subbands;
}

void readWsqHuffmanTables(ByteCursor segment, WsqHuffmanTables& tables) {
    while (!segment.atEnd()) {
        const std::size_t id = segment.u8();
        requireOfWsq(id < tables.size());
        const ByteView counts = segment.take(16);
        tables[id] = {counts, segment.take(std::accumulate(counts.begin(), counts.end(), 0U))};
    }
}

/// Up to the next marker. Within coded data, FF is always followed by 00.
ByteView takeWsqCodedData(ByteCursor& cursor) {
    ByteCursor scout = cursor;
    do {
        scout.takeUntil(0xFF);
    } while (scout.u8() == 0);
    return cursor.take(scout.position() - 2 - cursor.position());
}

std::optional<double> ppiOfNistComment(std::string_view comment) {
    constexpr std::string_view key = "\nPPI ";
    const std::size_t line = comment.find(key);
    int ppi = 0;
    if (line != std::string_view::npos) {
        std::from_chars(comment.data() + line + key.size(), comment.data() + comment.size(), ppi);
    }
    return recordedPpi(ppi, ppi, LengthUnit::Inch);
}

} // namespace

WsqSegments readWsqSegments(ByteView file) {
    WsqSegments wsq;
    WsqHuffmanTables tables;
    ByteCursor cursor = ByteCursor(file).at(2);
    for (WsqMarker marker{}; (marker = static_cast<WsqMarker>(cursor.u16())) != WsqMarker::EndOfImage;) {
        requireOfWsq(marker >= WsqMarker::Frame && marker <= WsqMarker::Comment);
        const std::uint16_t length = cursor.u16();
        if (marker == WsqMarker::Filters) { // NBIS writes the same length here whatever the filters are.
            wsq.filters = readWsqFilters(cursor);
            continue;
        }
        requireOfWsq(length >= 2);
        ByteCursor segment = cursor.section(length - 2);
        if (marker == WsqMarker::Frame) {
            readWsqFrame(segment, wsq);
        } else if (marker == WsqMarker::Quantisation) {
            wsq.subbands = readWsqBins(segment);
        } else if (marker == WsqMarker::Huffman) {
            readWsqHuffmanTables(segment, tables);
        } else if (marker == WsqMarker::Block) {
            const std::size_t id = segment.u8();
            requireOfWsq(id < tables.size() && !tables[id].counts.empty() && wsq.blocks.size() < mostWsqBlocks);
            wsq.blocks.push_back({tables[id], takeWsqCodedData(cursor)});
        } else if (marker == WsqMarker::RestartInterval && segment.u16() != 0) {
            refuse(translatable("Engine", "WSQ with restart intervals is not supported."));
        } else if (marker == WsqMarker::Comment && segment.startsWith("NIST_COM")) {
            wsq.ppi = ppiOfNistComment(textOf(segment.rest()));
        }
    }
    requireOfWsq(!wsq.size.empty() && !wsq.filters.low.empty() && !wsq.subbands.empty());
    return wsq;
}

} // namespace ridgemark
