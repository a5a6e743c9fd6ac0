#pragma once

namespace ridgemark {

/// A program calls this once, before it starts threads. The stages free and take large images in turn, and with the
/// allocator's defaults they spend as long on page faults as on their work.
void tuneAllocatorForImages();

} // namespace ridgemark
