#pragma once

#include "engine/formats/stored_image.h"

namespace ridgemark {

/// The images of a file of any supported format, which its first bytes tell. There is at least one.
[[nodiscard]] std::vector<StoredImage> readStoredImages(ByteView file);

} // namespace ridgemark
