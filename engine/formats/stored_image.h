#pragma once

#include "engine/core/print.h"
#include "engine/formats/byte_cursor.h"

#include <functional>

namespace ridgemark {

/// What a file's headers say about one of its images. It refers to the file's bytes, which must outlive it.
struct StoredImage {
    cv::Size size{}; ///< Upright.
    ImageEncoding encoding{};
    std::optional<double> ppi{};
    Message name{};
    Marks marks{};
    /// Yields the form of SourceImage::pixels.
    std::function<cv::Mat()> decode{};
};

/// Refuses a size that is empty or above the limit of 250 megapixels.
[[nodiscard]] cv::Size checkedImageSize(std::uint64_t width, std::uint64_t height);

enum class LengthUnit : std::uint8_t { None, Inch, Centimetre, Metre };

/// The resolution that a tag states, if it has a unit and square pixels.
[[nodiscard]] std::optional<double> recordedPpi(double acrossPerUnit, double downPerUnit, LengthUnit unit);

/// TIFF, JFIF and ANSI/NIST number no unit, inches and centimetres in that order, from 0 or 1.
[[nodiscard]] LengthUnit lengthUnitNumbered(std::uint64_t number, std::uint64_t numberOfNone);

[[noreturn]] void refuseDamaged(const std::string& format);

} // namespace ridgemark
