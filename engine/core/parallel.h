#pragma once

#include "engine/core/progress.h"

#include <cstddef>
#include <functional>

namespace ridgemark {

/// Calls work(0) to work(count - 1) on this many threads (0: one per core), and rethrows the first exception.
/// Progress is reported from the calling thread.
void forEachIndex(std::size_t count, unsigned threads, const Progress& progress,
                  const std::function<void(std::size_t)>& work);

/// The same, but the calling thread first does something else, while the others begin.
void forEachIndex(std::size_t count, unsigned threads, const Progress& progress,
                  const std::function<void(std::size_t)>& work, const std::function<void()>& meanwhile);

} // namespace ridgemark
