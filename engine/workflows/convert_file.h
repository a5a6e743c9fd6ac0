#pragma once

#include "engine/core/progress.h"
#include "engine/workflows/exchange.h"

namespace ridgemark {

struct ConvertOptions {
    std::optional<int> index{};  ///< From 0: the image or, in a file that has none, the set of marks.
    std::optional<double> ppi{}; ///< As the user states it.
    QString marksPath{};         ///< Marks for the image, in place of its file's or the machine's.
    ImportOptions reading{};
    ExportOptions writing{};
};

/// What to write to the output path, whose extension gives the format. An image becomes a lossless image, or its
/// marks: those that its file holds, or else the machine's. Minutiae become minutiae.
[[nodiscard]] EncodedFile convertFile(const QString& input, const QString& output, const ConvertOptions& options,
                                      const Progress& progress = {});

} // namespace ridgemark
