#pragma once

#include "engine/casework/edits.h"

namespace ridgemark {

/// Puts a file's marks in place of the machine's and of any imported before. The examiner's own marks stay.
[[nodiscard]] std::vector<Edit> editsToImport(const Casework& casework, PrintId print, const Marks& marks);

} // namespace ridgemark
