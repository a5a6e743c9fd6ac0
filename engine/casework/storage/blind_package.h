#pragma once

#include "engine/casework/examination/case.h"

#include <QString>

namespace ridgemark {

/// Writes a new case that holds the originals, their scale and the laboratory's identifiers, and nothing else.
/// Returns the change that notes it in this case. Throws Error.
[[nodiscard]] Change writeBlindPackage(const Case& held, const QString& path);

/// Checks that the package is intact, came from this case and holds a verifier's decision. Throws Error otherwise.
[[nodiscard]] Change readVerification(const Case& held, const QString& path);

} // namespace ridgemark
