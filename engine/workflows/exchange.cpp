#include "engine/workflows/exchange.h"

#include "engine/formats/encode_image.h"
#include "engine/formats/extensions.h"
#include "engine/formats/minutiae/marks_formats.h"
#include "engine/formats/minutiae/templates.h"
#include "engine/inspection/adjusted_view.h"
#include "engine/io/files.h"
#include "engine/preparation/print_scale.h"
#include "engine/preparation/tones.h"

#include <QFileInfo>

#include <array>
#include <filesystem>

namespace ridgemark {
namespace {

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

void refuseToReplaceOriginal(const QString& path, const Print& print) {
    if (std::error_code missing; std::filesystem::equivalent(path.toStdString(), print.image->file->path, missing)) {
        throw Error(ErrorKind::File, {translatable("Engine", "This is the print's original, which is never changed.")},
                    path.toStdString());
    }
}

EncodedFile encodedText(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    return {Bytes(bytes.begin(), bytes.end())};
}

/// The image goes as it was taken, only made grey. The file says if the examiner inverted or mirrored it.
LatentToWrite latentOf(const Print& print, const Scale& scale, MarksToWrite marked) {
    Print plain = print;
    std::erase_if(plain.adjustments,
                  [](const Adjustment& step) { return !std::holds_alternative<ChooseChannel>(step); });
    return {std::move(marked), tonallyAdjusted(plain, scale), print.region, isInverted(print), isMirrored(print)};
}

} // namespace

Marks importMarks(const QString& path, const Print& print, const Scale& scale, const ImportOptions& options) {
    const std::shared_ptr<const SourceFile> file = readFile(path);
    return namingFile(file->path, [&] {
        if (!options.index && file->bytes == print.image->file->bytes) {
            if (print.image->marks == Marks{}) {
                refuse(translatable("Engine", "The file holds no minutiae for this image."));
            }
            return print.image->marks;
        }
        const std::vector<StoredMarks> sets = readStoredMarks(file->bytes, options.xytForm);
        const StoredMarks& stored = chosenMarks(sets, options.index);
        checkMarksFit(stored, print.image->pixels.size(), scale.ppi);
        return placedOnImage(stored, print.image->pixels.size(), scale.ppi);
    });
}

std::optional<MarksFormat> marksFormatOf(const QString& path) {
    const std::array<std::pair<QStringList, MarksFormat>, 6> formats{{
        {{"iso", "ist", "fmr"}, MarksFormat::Iso},
        {{"ansi", "378"}, MarksFormat::Ansi},
        {{"xyt"}, MarksFormat::Xyt},
        {{"csv"}, MarksFormat::Csv},
        {{"json"}, MarksFormat::Json},
        {transactionExtensions() << latentSearchExtension, MarksFormat::LatentSearch},
    }};
    for (const auto& [extensions, format] : formats) {
        if (extensions.contains(extensionOf(path))) {
            return format;
        }
    }
    return std::nullopt;
}

MarksFormat requiredMarksFormat(const QString& path) {
    if (const std::optional<MarksFormat> format = marksFormatOf(path)) {
        return *format;
    }
    throw Error(
        ErrorKind::Usage,
        {translatable("Engine", "The name of a minutiae file must end in .iso, .ansi, .xyt, .csv, .json or .lffs.")},
        path.toStdString());
}

EncodedFile exportMarks(const QString& path, const Print& print, const Scale& scale, const Marks& marks,
                        const ExportOptions& options) {
    refuseToReplaceOriginal(path, print);
    const MarksToWrite source{marks, print.image->pixels.size(), knownPpi(scale)};
    if (requiredMarksFormat(path) != MarksFormat::LatentSearch) {
        return exportMarks(path, source, options);
    }
    return namingFile(path.toStdString(),
                      [&] { return writeLatentSearch(latentOf(print, scale, source), options.search); });
}

EncodedFile exportMarks(const QString& path, const MarksToWrite& source, const ExportOptions& options) {
    return namingFile(path.toStdString(), [&] {
        switch (requiredMarksFormat(path)) {
        case MarksFormat::Iso:
            return writeTemplate(source, TemplateFamily::Iso);
        case MarksFormat::Ansi:
            return writeTemplate(source, TemplateFamily::Ansi);
        case MarksFormat::Xyt:
            return encodedText(writeXyt(source, options.xytForm));
        case MarksFormat::Csv:
            return encodedText(writeMarksCsv(source.marks));
        case MarksFormat::Json:
            return encodedText(writeMarksJson(source));
        case MarksFormat::LatentSearch:
            break;
        }
        throw Error(ErrorKind::Usage, {translatable("Engine", "A search file needs the print's image.")});
    });
}

bool isImageExportPath(const QString& path) {
    return QStringList{"png", "tif", "tiff"}.contains(extensionOf(path));
}

EncodedFile exportImage(const QString& path, const Print& print, const Scale& scale) {
    refuseToReplaceOriginal(path, print);
    return namingFile(path.toStdString(), [&] {
        if (!isImageExportPath(path)) {
            throw Error(ErrorKind::Usage,
                        {translatable("Engine", "The name of an image must end in .png or .tif, which lose nothing.")});
        }
        const LosslessFormat format = extensionOf(path) == "png" ? LosslessFormat::Png : LosslessFormat::Tiff;
        return EncodedFile{encodeImage(print.image->pixels, format, knownPpi(scale))};
    });
}

} // namespace ridgemark
