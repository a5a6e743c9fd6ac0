#pragma once

#include "engine/core/error.h"

#include <QString>

namespace ridgemark {

/// In the user's language, as plain text.
[[nodiscard]] QString describe(const Message& message);
/// The file, if there is one, and the cause.
[[nodiscard]] QString describe(const Error& error);

} // namespace ridgemark
