#pragma once

#include "engine/formats/stored_image.h"

namespace ridgemark {

/// Makes the image's size and pixels upright. The orientation is TIFF's and EXIF's number, from 1 to 8.
void applyOrientation(StoredImage& image, int orientation);

/// Applies an EXIF block's orientation, and takes its resolution if the image has none. The block may be empty.
void applyExif(StoredImage& image, ByteView block);

} // namespace ridgemark
