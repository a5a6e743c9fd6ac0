#pragma once

#include "engine/formats/stored_image.h"

// Each reads a file's headers, checks that the file is whole and within the limits, and decodes only when asked.
namespace ridgemark {

[[nodiscard]] StoredImage readPng(ByteView file);
[[nodiscard]] StoredImage readJpeg(ByteView file);
[[nodiscard]] StoredImage readJpeg2000(ByteView file);
[[nodiscard]] StoredImage readBmp(ByteView file);
[[nodiscard]] StoredImage readNetpbm(ByteView file);
[[nodiscard]] StoredImage readWebp(ByteView file);
/// The pages, without thumbnails and masks.
[[nodiscard]] std::vector<StoredImage> readTiff(ByteView file);

[[noreturn]] void refuseLosslessJpeg();

} // namespace ridgemark
