#pragma once

#include "engine/formats/stored_image.h"

namespace ridgemark {

/// The images of a file of any supported format, which its first bytes tell. There is at least one.
[[nodiscard]] std::vector<StoredImage> readStoredImages(ByteView file);

/// The same for the formats that hold nothing but images. None if the first bytes are those of no such format.
[[nodiscard]] std::optional<std::vector<StoredImage>> readImageFile(ByteView file);

} // namespace ridgemark
