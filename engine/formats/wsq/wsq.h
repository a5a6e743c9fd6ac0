#pragma once

#include "engine/formats/stored_image.h"

namespace ridgemark {

/// Wavelet scalar quantisation, the FBI's compression of grey prints (IAFIS-IC-0110). It is lossy, so we never write
/// it.
[[nodiscard]] StoredImage readWsq(ByteView file);

} // namespace ridgemark
