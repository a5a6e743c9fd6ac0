#include "engine/formats/minutiae/marks_formats.h"

#include "engine/formats/ansi_nist/ansi_nist.h"
#include "engine/formats/choose_one.h"
#include "engine/formats/minutiae/templates.h"

#include <QTextStream>

namespace ridgemark {
namespace {

/// Room for about a million minutiae.
constexpr std::size_t mostMarksTextBytes = std::size_t{64} << 20U;

std::optional<StoredMarks> readMarksText(ByteView file, std::optional<XytForm> xytForm) {
    if (file.size() > mostMarksTextBytes) {
        refuse(translatable("Engine", "The file is larger than the limit of 64 MiB for minutiae as text."));
    }
    const QString text =
        QTextStream(QByteArray::fromRawData(reinterpret_cast<const char*>(file.data()), std::ssize(file)))
            .readAll()
            .replace("\r\n", "\n")
            .replace(u'\r', u'\n');
    if (QStringView(text).trimmed().startsWith(u'{')) {
        return readMarksJson(text);
    }
    if (looksLikeXyt(text)) {
        return readXyt(text, xytForm);
    }
    return readMarksCsv(text);
}

} // namespace

std::optional<std::vector<StoredMarks>> readMarksFile(ByteView file, std::optional<XytForm> xytForm) {
    if (textOf(file).starts_with(templateSignature)) {
        return readTemplate(file);
    }
    const std::optional<StoredMarks> stored = readMarksText(file, xytForm);
    return stored ? std::optional(std::vector{*stored}) : std::nullopt;
}

std::vector<StoredMarks> readStoredMarks(ByteView file, std::optional<XytForm> xytForm) {
    refuseIfEmpty(file);
    const std::optional<std::vector<StoredMarks>> sets =
        isAnsiNist(file) ? readAnsiNistMarks(file) : readMarksFile(file, xytForm);
    if (!sets) {
        refuse(translatable("Engine",
                            "This is not minutiae in a supported format (ISO or ANSI record, ANSI/NIST, NBIS xyt, "
                            "JSON, or CSV with the columns x, y and angle)."));
    }
    if (sets->empty()) {
        refuse(translatable("Engine", "The file holds no minutiae."));
    }
    return *sets;
}

const StoredMarks& chosenMarks(const std::vector<StoredMarks>& sets, std::optional<int> index) {
    return sets[chooseOne(sets, index,
                          translatable("Engine", "Choose one of the file's sets of minutiae by its number:%1"))];
}

} // namespace ridgemark
