#pragma once

#include "engine/formats/ansi_nist/records.h"
#include "engine/formats/minutiae/stored_marks.h"

namespace ridgemark {

/// None for a record of another type, or a Type-9 with only a vendor's block.
[[nodiscard]] std::optional<StoredMarks> readNistFeatures(const NistRecord& record);

/// From a tagged record's field for the unit and the two after it.
[[nodiscard]] std::optional<double> nistPpi(const NistRecord& record, int unitField);

} // namespace ridgemark
