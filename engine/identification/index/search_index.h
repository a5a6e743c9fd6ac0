#pragma once

#include "engine/core/progress.h"
#include "engine/identification/index/index_entry.h"

#include <span>

namespace ridgemark {

/// The places of the entries that rate highest against the probe, best first.
[[nodiscard]] std::vector<std::size_t> shortlist(const IndexEntry& probe, std::span<const IndexEntry> entries,
                                                 std::size_t length, unsigned threads, const Progress& progress = {});

/// How far down its shortlist a search compares in full.
struct SearchDepth {
    std::size_t least = 0;
    std::size_t most = 0;
    double convincingScore = 0; ///< Once a candidate reaches it, the least is enough.

    [[nodiscard]] static SearchDepth forGallery(std::size_t size, double probeSquareMillimetres);
};

} // namespace ridgemark
