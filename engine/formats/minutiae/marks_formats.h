#pragma once

#include "engine/formats/minutiae/text_forms.h"

namespace ridgemark {

/// The sets of marks in a file of any supported format, which its contents tell. There is at least one.
[[nodiscard]] std::vector<StoredMarks> readStoredMarks(ByteView file, std::optional<XytForm> xytForm = {});

/// The same for the formats that hold nothing but marks. None if the contents are those of no such format.
[[nodiscard]] std::optional<std::vector<StoredMarks>> readMarksFile(ByteView file, std::optional<XytForm> xytForm);

/// The index counts from 0. Without one, several sets are a usage Error that lists them, counting from 1.
[[nodiscard]] const StoredMarks& chosenMarks(const std::vector<StoredMarks>& sets, std::optional<int> index);

} // namespace ridgemark
