#pragma once

#include "engine/core/random.h"
#include "engine/formats/ansi_nist/latent_search.h"
#include "engine/formats/byte_cursor.h"

#include <functional>

// Small files with known contents, for the tests and as the fuzzers' seeds.
namespace ridgemark::testing {

[[nodiscard]] cv::Mat randomPixels(cv::Size size, int type, std::uint64_t seed = 1);
/// Minutiae of both types, a core and a delta, on a 500 ppi image of 200 x 300 pixels.
[[nodiscard]] MarksToWrite randomMarks(Random& random, std::size_t minutiae = 12);
[[nodiscard]] LatentToWrite randomLatent(Random& random);

/// 64 x 64 pixels, all of this shade, from 129 to 255.
[[nodiscard]] Bytes flatWsq(int shade, bool evenFilters = false);

/// Each record is its type and its fields after the length, with ^ between fields, ~ between subfields and | between
/// items. A field 999 is taken as it is.
[[nodiscard]] Bytes nistTransaction(const std::vector<std::pair<int, std::string>>& records);

[[nodiscard]] Bytes exifWithOrientation(int orientation);
[[nodiscard]] Bytes encodedByQt(const cv::Mat1b& pixels, const char* format);
/// With a palette of the greys 0, 10, 20 and 30. Each side is under 256 pixels.
[[nodiscard]] Bytes runLengthBmp(cv::Size size, std::uint8_t bits, const Bytes& runs);
/// The same JPEG with an EXIF block.
[[nodiscard]] Bytes withExif(ByteView jpeg, ByteView exif);

/// One of our parsers, with files that it accepts. It may only return or throw Error.
struct ParserUnderTest {
    std::string name;
    std::function<std::vector<Bytes>()> seeds;
    std::function<void(ByteView)> parse;
};

[[nodiscard]] std::vector<ParserUnderTest> parsersUnderTest();

} // namespace ridgemark::testing
