#include "ui/document/print_text.h"

#include "engine/io/message_text.h"
#include "engine/workflows/wording/encoding_text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

namespace ridgemark {
namespace {

struct PrintText {
    Q_DECLARE_TR_FUNCTIONS(PrintText)
};

} // namespace

QString displayName(const Print& print) {
    const QString file = QFileInfo(QString::fromStdString(print.image->file->path)).fileName();
    const QString image = describe(print.image->name);
    const QString source = image.isEmpty() ? file : PrintText::tr("%1, %2").arg(file, image);
    const QString label = QString::fromStdString(print.label);
    // A print starts with a label that is taken from its file's name.
    return file.startsWith(label) ? source : PrintText::tr("%1 · %2").arg(label, source);
}

QString roleName(Role role) {
    return role == Role::Questioned ? PrintText::tr("Questioned") : PrintText::tr("Known");
}

QString scaleText(const std::optional<Scale>& scale) {
    if (!scale) {
        return PrintText::tr("Resolution unknown");
    }
    const QString ppi = QLocale().toString(scale->ppi, 'f', 0);
    switch (scale->source) {
    case ScaleSource::Set:
        return PrintText::tr("%1 ppi, set by hand").arg(ppi);
    case ScaleSource::Measured:
        return PrintText::tr("%1 ppi, measured").arg(ppi);
    case ScaleSource::Recorded:
        return PrintText::tr("%1 ppi, from the file").arg(ppi);
    case ScaleSource::Estimated:
        break;
    }
    return PrintText::tr("%1 ppi, estimated").arg(ppi);
}

QString encodingText(const SourceImage& image) {
    const ImageEncoding& encoding = image.encoding;
    const QString text = PrintText::tr("%1, %2-bit, %3")
                             .arg(QString::fromStdString(encoding.format), QString::number(encoding.bitsPerSample),
                                  compressionText(encoding));
    return image.marks.minutiae.empty()
               ? text
               : PrintText::tr("%1. Minutiae in the file: %2").arg(text).arg(image.marks.minutiae.size());
}

QStringList baseLayerNames() {
    return {PrintText::tr("Original"), PrintText::tr("Adjusted"), PrintText::tr("Normalised"),
            PrintText::tr("Enhanced"), PrintText::tr("Binary"),   PrintText::tr("Thinned")};
}

} // namespace ridgemark
