#pragma once

#include "engine/formats/minutiae/stored_marks.h"
#include "engine/formats/stored_image.h"

// ANSI/NIST-ITL transactions, in the traditional encoding.
namespace ridgemark {

[[nodiscard]] bool isAnsiNist(ByteView file);

/// The images of Types 4, 13, 14 and 15, each with the marks of the Type-9 record that shares its number (IDC).
[[nodiscard]] std::vector<StoredImage> readAnsiNistImages(ByteView file);

/// The marks of each Type-9 record that has a block we know: EFS, M1, IAFIS or the legacy one.
[[nodiscard]] std::vector<StoredMarks> readAnsiNistMarks(ByteView file);

/// In the order of the file.
[[nodiscard]] std::vector<int> ansiNistRecordTypes(ByteView file);

} // namespace ridgemark
