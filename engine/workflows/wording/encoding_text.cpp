#include "engine/workflows/wording/encoding_text.h"

#include <QCoreApplication>

namespace ridgemark {
namespace {

struct EncodingText {
    Q_DECLARE_TR_FUNCTIONS(EncodingText)
};

} // namespace

QString compressionText(const ImageEncoding& encoding) {
    const QString name = QString::fromStdString(encoding.compression);
    if (name.isEmpty()) {
        return EncodingText::tr("uncompressed");
    }
    if (encoding.mayBeCut) {
        return EncodingText::tr("%1, lossless unless cut to a bit rate").arg(name);
    }
    return (encoding.lossy ? EncodingText::tr("%1, lossy") : EncodingText::tr("%1, lossless")).arg(name);
}

} // namespace ridgemark
