#include "engine/identification/index/search_index.h"

#include "engine/core/parallel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ridgemark {
namespace {

constexpr std::size_t entriesPerTask = 512;

} // namespace

std::vector<std::size_t> shortlist(const IndexEntry& probe, std::span<const IndexEntry> entries, std::size_t length,
                                   unsigned threads, const Progress& progress) {
    std::vector<float> ratings(entries.size());
    forEachIndex((entries.size() + entriesPerTask - 1) / entriesPerTask, threads, progress, [&](std::size_t task) {
        const std::size_t end = std::min((task + 1) * entriesPerTask, entries.size());
        for (std::size_t place = task * entriesPerTask; place < end; ++place) {
            const float rating = rateEntry(probe, entries[place]);
            ratings[place] = rating > 0 ? rating : 0; // A damaged entry may give no number at all.
        }
    });
    std::vector<std::size_t> places(entries.size());
    std::iota(places.begin(), places.end(), 0);
    const auto last = places.begin() + static_cast<std::ptrdiff_t>(std::min(length, places.size()));
    std::ranges::partial_sort(places, last, {}, [&](std::size_t place) { return std::pair(-ratings[place], place); });
    places.erase(last, places.end());
    return places;
}

SearchDepth SearchDepth::forGallery(std::size_t size, double probeSquareMillimetres) {
    // Scores are log odds, so the best stranger's grows with the logarithm of their number.
    constexpr double margin = 6;
    // The index has less to go on in a fragment.
    constexpr double fragmentSquareMillimetres = 160;
    const std::size_t depth = probeSquareMillimetres < fragmentSquareMillimetres ? 1400 : 200;
    return {std::max<std::size_t>(12, size / 2000), std::max(depth, size / 200),
            std::log1p(static_cast<double>(size)) + margin};
}

} // namespace ridgemark
