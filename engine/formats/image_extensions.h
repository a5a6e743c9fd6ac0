#pragma once

#include <array>

namespace ridgemark {

/// What files that openPrint reads are usually called. It goes by their contents, so this only serves to list them.
inline constexpr std::array imageExtensions{"tif", "tiff", "png",  "jpg", "jpeg", "jp2",  "j2k", "bmp",  "pgm",
                                            "ppm", "pbm",  "webp", "wsq", "an2",  "an2k", "eft", "nist", "lffs"};

} // namespace ridgemark
