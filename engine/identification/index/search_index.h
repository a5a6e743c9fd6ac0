#pragma once

#include "engine/core/progress.h"
#include "engine/identification/index/index_entry.h"

#include <span>

namespace ridgemark {

/// The places of the entries that rate highest against the probe, best first.
[[nodiscard]] std::vector<std::size_t> shortlist(const IndexEntry& probe, std::span<const IndexEntry> entries,
                                                 std::size_t length, unsigned threads, const Progress& progress = {});

/// How many of a gallery's prints deserve a full comparison with a probe that has this much ridge area.
[[nodiscard]] std::size_t shortlistLength(std::size_t gallerySize, double probeSquareMillimetres);

} // namespace ridgemark
