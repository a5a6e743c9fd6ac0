#pragma once

#include "engine/core/error.h"

#include <QString>

namespace ridgemark {

/// In the user's language, as plain text.
[[nodiscard]] QString describe(const Message& message);
/// The file, if there is one, and the cause.
[[nodiscard]] QString describe(const Error& error);
/// A name that a case or a gallery keeps in English, such as an action's. One that this release lacks stays as it is.
[[nodiscard]] QString describeKept(const QString& english);

} // namespace ridgemark
