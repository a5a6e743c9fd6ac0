#include "engine/core/parallel.h"

#include "engine/core/deferred_interrupts.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace ridgemark {

void forEachIndex(std::size_t count, unsigned threads, const Progress& progress,
                  const std::function<void(std::size_t)>& work) {
    forEachIndex(count, threads, progress, work, {});
}

void forEachIndex(std::size_t count, unsigned threads, const Progress& progress,
                  const std::function<void(std::size_t)>& work, const std::function<void()>& meanwhile) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&](const Progress& reporter, const std::function<void()>& first) {
        try {
            if (first) {
                first();
            }
            for (std::size_t index = next++; index < count; index = next++) {
                reporter.reach(static_cast<double>(index) / static_cast<double>(count));
                work(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    const std::size_t workers =
        std::min<std::size_t>(count, threads > 0 ? threads : std::thread::hardware_concurrency());
    std::vector<std::future<void>> helpers;
    for (std::size_t helper = 1; helper < workers; ++helper) {
        const DeferredInterrupts inherited;
        helpers.push_back(std::async(std::launch::async, drain, Progress{.stop = progress.stop}, nullptr));
    }
    drain(progress, meanwhile);
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace ridgemark
