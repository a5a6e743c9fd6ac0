#pragma once

#include "engine/io/database.h"

#include <array>

namespace ridgemark {

/// A commit then outlasts a power cut, since the folder is flushed too.
inline constexpr std::array casePragmas{"PRAGMA synchronous = EXTRA"};

/// A connection is made for each reading or writing, so any thread can do either.
inline constexpr DatabaseKind caseDatabase{
    .applicationId = 0x52646763, // "Rdgc"
    .format = 1,
    .otherFile = translatable("Engine", "This is not a Ridgemark case, or its beginning is damaged."),
    .pragmas = casePragmas};

} // namespace ridgemark
