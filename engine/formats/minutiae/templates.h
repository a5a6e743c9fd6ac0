#pragma once

#include "engine/formats/minutiae/stored_marks.h"

// Finger minutiae records of ISO/IEC 19794-2 and ANSI INCITS 378.
namespace ridgemark {

enum class TemplateFamily : std::uint8_t { Iso, Ansi };

inline constexpr std::string_view templateSignature{"FMR\0", 4};
inline constexpr unsigned templateCoreArea = 2; ///< The type of the extended data that holds cores and deltas.

[[nodiscard]] constexpr int angleStepsOf(TemplateFamily family) {
    return family == TemplateFamily::Iso ? 256 : 180;
}

/// The views of an ISO record of 2005 or 2011, or an ANSI record of 2004, 2007 (a draft) or 2009.
[[nodiscard]] std::vector<StoredMarks> readTemplate(ByteView file);

/// ISO 2005 or ANSI 2004, with one view.
[[nodiscard]] EncodedFile writeTemplate(const MarksToWrite& source, TemplateFamily family);

} // namespace ridgemark
