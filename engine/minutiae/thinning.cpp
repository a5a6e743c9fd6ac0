#include "engine/minutiae/thinning.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <bit>
#include <cstring>
#include <vector>

namespace ridgemark {
namespace {

/// 64 pixels of a row, the leftmost in the lowest bit, so that the rule is applied to them all at once.
using PixelBits = std::uint64_t;

/// The pixels that Guo and Hall's rule deletes, given their neighbours clockwise from the one above.
template <int Subiteration>
PixelBits deletable(const std::array<PixelBits, 8>& set) {
    struct Count {
        PixelBits one = 0, two = 0, three = 0, four = 0; ///< At least this many.

        void add(PixelBits bits) {
            four |= three & bits;
            three |= two & bits;
            two |= one & bits;
            one |= bits;
        }
    };
    Count components;
    Count pairsBefore;
    Count pairsAfter;
    for (int side = 0; side < 8; side += 2) {
        components.add(~set[side] & (set[side + 1] | set[(side + 2) % 8]));
        pairsBefore.add(set[(side + 7) % 8] | set[side]);
        pairsAfter.add(set[side] | set[side + 1]);
    }
    constexpr int first = Subiteration == 0 ? 4 : 0;
    const PixelBits sheltered = (set[first] | set[first + 1] | ~set[first + 3]) & set[first + 2];
    return components.one & ~components.two & pairsBefore.two & pairsAfter.two & ~(pairsBefore.four & pairsAfter.four) &
           ~sheltered;
}

/// Rows follow each other directly, and a spare row lies before and after them. Returns whether anything changed.
template <int Subiteration>
bool peel(const std::vector<PixelBits>& before, std::vector<PixelBits>& after, std::size_t rowWords) {
    const PixelBits* const words = before.data();
    PixelBits* const kept = after.data();
    const auto right = [words](std::size_t word) { return words[word] >> 1U | words[word + 1] << 63U; };
    const auto left = [words](std::size_t word) { return words[word] << 1U | words[word - 1] >> 63U; };
    PixelBits changes = 0;
    for (std::size_t word = rowWords + 1, end = before.size() - rowWords - 1; word < end; ++word) {
        const std::size_t up = word - rowWords;
        const std::size_t down = word + rowWords;
        const PixelBits doomed = words[word] & deletable<Subiteration>({words[up], right(up), right(word), right(down),
                                                                        words[down], left(down), left(word), left(up)});
        kept[word] = words[word] ^ doomed;
        changes |= doomed;
    }
    return changes != 0;
}

} // namespace

cv::Mat1b thin(const cv::Mat1b& binary) {
    static_assert(std::endian::native == std::endian::little, "Eight pixels are packed and unpacked as one number");
    const auto rowWords = static_cast<std::size_t>(binary.cols + 63) / 64;
    cv::Mat1b image = cv::Mat1b::zeros(binary.rows, static_cast<int>(rowWords * 64));
    const cv::Rect whole({}, binary.size());
    binary.copyTo(image(whole));
    cv::rectangle(image, whole, 0);

    // Byte n of the eight keeps bit n, and the product adds the bytes up.
    constexpr std::uint64_t diagonal = 0x8040201008040201;
    constexpr std::uint64_t everyByte = 0x0101010101010101;
    std::vector<PixelBits> words((binary.rows + 2) * rowWords + 2);
    auto* const packed = reinterpret_cast<std::uint8_t*>(&words[rowWords + 1]);
    const std::size_t groups = image.total() / 8;
    std::uint8_t* const pixels = image.data;
    for (std::size_t group = 0; group < groups; ++group) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, pixels + 8 * group, 8);
        packed[group] = static_cast<std::uint8_t>((eight & diagonal) * everyByte >> 56U);
    }

    std::vector<PixelBits> between(words.size());
    for (bool changed = true; changed;) {
        changed = peel<0>(words, between, rowWords);
        changed = peel<1>(between, words, rowWords) || changed;
    }

    for (std::size_t group = 0; group < groups; ++group) {
        const std::uint64_t eight = packed[group] * everyByte & diagonal;
        std::memcpy(pixels + 8 * group, &eight, 8);
    }
    return image(whole) != 0;
}

} // namespace ridgemark
