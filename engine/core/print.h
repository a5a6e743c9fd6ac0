#pragma once

#include "engine/core/adjustment.h"
#include "engine/core/geometry.h"
#include "engine/core/marks.h"
#include "engine/core/message.h"
#include "engine/core/scale.h"

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ridgemark {

/// The most that an image may have.
inline constexpr double maximumPixels = 250e6;

using Bytes = std::vector<std::uint8_t>;

/// A file as it was read, byte for byte.
struct SourceFile {
    std::string path; ///< UTF-8, as the user gave it; for a made image, just a name.
    Bytes bytes;
};

/// How a file holds an image.
struct ImageEncoding {
    std::string format{};      ///< Of the file, such as "TIFF" or "ANSI/NIST".
    std::string compression{}; ///< Such as "LZW" or "WSQ"; empty for none.
    int bitsPerSample = 8;
    bool lossy = false;
    bool mayBeCut = false; ///< A lossless coding whose encoder may have dropped detail without saying so.
};

/// One image of a file, decoded and never changed.
struct SourceImage {
    std::shared_ptr<const SourceFile> file;
    int index = 0; ///< Within the file.
    /// Grey or RGB, of 8 or 16 bits, upright (EXIF applied), with any transparency laid over white.
    cv::Mat pixels{};
    std::optional<double> recordedPpi{}; ///< The file's tag, true or not.
    ImageEncoding encoding{};
    Message name{}; ///< Within the file, such as "Right thumb" or "Page 2"; empty for a file's only, unnamed image.
    Marks marks{};  ///< Those that the file holds for this image.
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

/// Whether they differ in nothing but their labels.
[[nodiscard]] inline bool analyseAlike(const Print& one, const Print& other) {
    Print relabelled = one;
    relabelled.label = other.label;
    return relabelled == other;
}

} // namespace ridgemark
