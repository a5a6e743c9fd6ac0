#include "engine/workflows/describe_file.h"

#include "engine/formats/ansi_nist/ansi_nist.h"
#include "engine/formats/byte_cursor.h"
#include "engine/formats/image_formats.h"
#include "engine/formats/minutiae/marks_formats.h"

namespace ridgemark {

FileDescription describeFile(const SourceFile& file, std::optional<XytForm> xytForm) {
    return namingFile(file.path, [&]() -> FileDescription {
        refuseIfEmpty(file.bytes);
        if (isAnsiNist(file.bytes)) {
            return {"ANSI/NIST", summariesOf(readAnsiNistImages(file.bytes)), readAnsiNistMarks(file.bytes),
                    ansiNistRecordTypes(file.bytes)};
        }
        if (const auto images = readImageFile(file.bytes); images && !images->empty()) {
            return {images->front().encoding.format, summariesOf(*images)};
        }
        if (const auto sets = readMarksFile(file.bytes, xytForm); sets && !sets->empty()) {
            return {.format = sets->front().format, .markSets = *sets};
        }
        refuse(translatable("Engine", "This is neither an image nor minutiae in a supported format."));
    });
}

} // namespace ridgemark
