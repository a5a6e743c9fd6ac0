#pragma once

#include "engine/formats/minutiae/text_forms.h"
#include "engine/formats/open_print.h"

namespace ridgemark {

/// What a file of any supported format holds.
struct FileDescription {
    std::string format;
    std::vector<ImageSummary> images{};
    std::vector<StoredMarks> markSets{};
    std::vector<int> recordTypes{}; ///< Of an ANSI/NIST transaction.
};

/// From its headers, without decoding an image. Throws Error, naming the file and the cause.
[[nodiscard]] FileDescription describeFile(const SourceFile& file, std::optional<XytForm> xytForm = {});

} // namespace ridgemark
