#pragma once

#include "engine/io/database.h"

namespace ridgemark {

/// A gallery's SQLite file. One that is created gets its tables, or does not appear at all.
[[nodiscard]] Database openGalleryDatabase(const QString& path, IfAbsent ifAbsent);

} // namespace ridgemark
