#pragma once

#include "engine/core/print.h"

#include <QString>

namespace ridgemark {

/// Reads an image file of any supported format. Throws Error, naming the file and the cause.
[[nodiscard]] Print openPrint(const QString& path);

/// A print from pixels that the program made. They are encoded as a PNG, so that it has a file like any other.
[[nodiscard]] Print makePrint(const cv::Mat& pixels, const QString& name, std::optional<double> recordedPpi);

} // namespace ridgemark
