#include "engine/workflows/convert_file.h"

#include "engine/formats/ansi_nist/records.h"
#include "engine/formats/minutiae/marks_formats.h"
#include "engine/io/files.h"
#include "engine/preparation/print_scale.h"
#include "engine/workflows/analyse_print.h"
#include "engine/workflows/describe_file.h"
#include "engine/workflows/print_set.h"

namespace ridgemark {
namespace {

/// Lengths that are physical become pixels at 500 ppi, unless the user names another resolution.
MarksToWrite marksWithoutImage(const StoredMarks& stored, const QString& output, std::optional<double> statedPpi) {
    const std::optional<double> ownPpi = stored.unitsPerInch == nistUnitsPerInch ? workingPpi : stored.unitsPerInch;
    const std::optional<double> ppi = statedPpi ? statedPpi : ownPpi;
    const cv::Size size = impliedImageSize(stored, ppi.value_or(workingPpi));
    // A made-up size would later be held against the real image.
    const bool sizeLeftOut = stored.imageSize.empty() && marksFormatOf(output) == MarksFormat::Json;
    return {placedOnImage(stored, size, ppi.value_or(workingPpi)), sizeLeftOut ? cv::Size() : size, ppi};
}

Marks marksToConvert(const Print& print, const Scale& scale, const ConvertOptions& options, const Progress& progress) {
    if (!options.marksPath.isEmpty()) {
        return importMarks(options.marksPath, print, scale, options.reading);
    }
    if (print.image->marks != Marks{}) {
        return print.image->marks;
    }
    const Analysis analysis = analysePrint(print, progress);
    if (analysis.cannotAssess) {
        throw Error(ErrorKind::File, *analysis.cannotAssess, print.image->file->path);
    }
    return analysis.marks;
}

} // namespace

EncodedFile convertFile(const QString& input, const QString& output, const ConvertOptions& options,
                        const Progress& progress) {
    const bool toImage = isImageExportPath(output);
    if (!toImage && !marksFormatOf(output)) {
        throw Error(ErrorKind::Usage,
                    {translatable("Engine", "The name must end in .png or .tif for an image, or in .iso, .ansi, .xyt, "
                                            ".csv, .json or .lffs for minutiae.")},
                    output.toStdString());
    }
    const std::shared_ptr<const SourceFile> file = readFile(input);
    if (!toImage) {
        const FileDescription contents = describeFile(*file, options.reading.xytForm);
        if (contents.images.empty() && !contents.markSets.empty()) {
            const StoredMarks stored = namingFile(file->path, [&] {
                return chosenMarks(contents.markSets, options.index ? options.index : options.reading.index);
            });
            return exportMarks(output, marksWithoutImage(stored, output, options.ppi), options.writing);
        }
    }
    const Print print = openPrintAt(file, options.ppi, options.index);
    // Without a tag the scale is at best an estimate, which no image file gets.
    const Scale scale = toImage && !print.scale && !print.image->recordedPpi ? Scale{} : scaleOf(print);
    return toImage
               ? exportImage(output, print, scale)
               : exportMarks(output, print, scale, marksToConvert(print, scale, options, progress), options.writing);
}

} // namespace ridgemark
