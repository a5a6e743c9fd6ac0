#pragma once

#include "engine/core/adjustment.h"
#include "engine/core/geometry.h"
#include "engine/core/scale.h"

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ridgemark {

/// A file as it was read, byte for byte.
struct SourceFile {
    std::string path; ///< UTF-8, as the user gave it; for a made image, just a name.
    std::vector<std::uint8_t> bytes;
};

/// One image of a file, decoded and never changed.
struct SourceImage {
    std::shared_ptr<const SourceFile> file;
    int index = 0; ///< Within the file.
    /// Grey or RGB, of 8 or 16 bits, upright (EXIF applied), with any transparency laid over white.
    cv::Mat pixels{};
    std::optional<double> recordedPpi{}; ///< The file's tag, true or not.
};

/// An impression to examine. Copies are cheap and share the pixels.
struct Print {
    std::shared_ptr<const SourceImage> image;
    std::string label{};
    Polygon region{};             ///< In original pixels; empty for the whole image.
    std::optional<Scale> scale{}; ///< What the user set or measured, which wins over the file and the ridges.
    std::vector<Adjustment> adjustments{};

    bool operator==(const Print&) const = default;
};

} // namespace ridgemark
