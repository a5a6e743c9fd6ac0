#include "engine/core/allocator.h"

#include <malloc.h>
#include <sys/mman.h>

#include <cstdlib>

namespace ridgemark {

void tuneAllocatorForImages() {
    constexpr std::size_t hugePage = 2 << 20;
    constexpr std::size_t firstHeap = 8 * hugePage;
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
    // The freed block stays in the heap, where it is faulted in a huge page at a time.
    void* const block = std::aligned_alloc(hugePage, firstHeap);
    madvise(block, firstHeap, MADV_HUGEPAGE);
    std::free(block);
}

} // namespace ridgemark
