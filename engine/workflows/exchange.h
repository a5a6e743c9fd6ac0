#pragma once

#include "engine/core/print.h"
#include "engine/formats/ansi_nist/latent_search.h"
#include "engine/formats/minutiae/text_forms.h"

// These throw Error, naming the file and the cause. A usage Error asks for something that the caller can supply.
namespace ridgemark {

struct ImportOptions {
    std::optional<int> index{}; ///< From 0, for a file with several sets of marks.
    std::optional<XytForm> xytForm{};
};

/// The file's marks, in the print's original pixels, with identifiers from 1. The scale is the print's.
/// From the print's own file, they are the marks that it holds for this image.
[[nodiscard]] Marks importMarks(const QString& path, const Print& print, const Scale& scale,
                                const ImportOptions& options = {});

enum class MarksFormat : std::uint8_t { Iso, Ansi, Xyt, Csv, Json, LatentSearch };

/// By the extension: .iso, .ist or .fmr; .ansi or .378; .xyt; .csv; .json; .lffs, .an2, .an2k, .eft or .nist.
[[nodiscard]] std::optional<MarksFormat> marksFormatOf(const QString& path);
/// The same, with a usage Error that lists the extensions for any other.
[[nodiscard]] MarksFormat requiredMarksFormat(const QString& path);

struct ExportOptions {
    XytForm xytForm = XytForm::Native;
    SearchRequestDetails search{};
};

/// What to write to this path, whose extension gives the format. The path is never the print's own file.
/// ISO and ANSI records and the latent search file need a scale that is not an estimate.
[[nodiscard]] EncodedFile exportMarks(const QString& path, const Print& print, const Scale& scale, const Marks& marks,
                                      const ExportOptions& options = {});

/// The same for marks that have no image at hand.
[[nodiscard]] EncodedFile exportMarks(const QString& path, const MarksToWrite& source,
                                      const ExportOptions& options = {});

/// The original pixels as PNG or TIFF, by the extension, with the resolution unless that is an estimate.
[[nodiscard]] EncodedFile exportImage(const QString& path, const Print& print, const Scale& scale);
[[nodiscard]] bool isImageExportPath(const QString& path);

} // namespace ridgemark
