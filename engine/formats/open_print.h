#pragma once

#include "engine/core/print.h"

#include <QString>

namespace ridgemark {

struct StoredImage;

/// The file's name up to its last underscore, as in FINGER_IMPRESSION.
[[nodiscard]] std::string labelOfFile(const std::string& path);

/// Reads an image file of any supported format. Throws Error, naming the file and the cause.
/// The index counts from 0. Without one, a file of several images is a usage Error that lists them, counting from 1.
[[nodiscard]] Print openPrint(const QString& path, std::optional<int> index = {});

/// The same, from bytes already read.
[[nodiscard]] Print openPrint(const std::shared_ptr<const SourceFile>& file, std::optional<int> index = {});

/// What a file's headers say about one of its images.
struct ImageSummary {
    Message name; ///< As SourceImage::name.
    cv::Size size;
    ImageEncoding encoding;
    std::optional<double> recordedPpi;
    std::size_t minutiae = 0;
};

/// In the order of openPrint's index, without decoding any. There is at least one.
[[nodiscard]] std::vector<ImageSummary> listImages(const SourceFile& file);
[[nodiscard]] std::vector<ImageSummary> summariesOf(const std::vector<StoredImage>& images);

/// A print from pixels that the program made. They are encoded as a PNG, so that it has a file like any other.
[[nodiscard]] Print makePrint(const cv::Mat& pixels, const QString& name, std::optional<double> recordedPpi);

} // namespace ridgemark
