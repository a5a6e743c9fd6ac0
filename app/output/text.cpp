#include "app/output/text.h"

#include "app/command.h"

#include <QLocale>

namespace ridgemark {
namespace {

QString scaleSourceText(ScaleSource source) {
    switch (source) {
    case ScaleSource::Set:
        return Cli::tr("as given");
    case ScaleSource::Measured:
        return Cli::tr("measured");
    case ScaleSource::Recorded:
        return Cli::tr("recorded in the file");
    case ScaleSource::Estimated:
        break;
    }
    return Cli::tr("estimated from the ridges");
}

} // namespace

QString printSummary(const Print& print, const Scale& scale) {
    const cv::Mat& pixels = print.image->pixels;
    return Cli::tr("%1: %2 x %3 px, %4 ppi (%5)")
        .arg(QString::fromStdString(print.image->file->path), QString::number(pixels.cols),
             QString::number(pixels.rows), decimals(scale.ppi, 0), scaleSourceText(scale.source));
}

QString decimals(double value, int places) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'f', places);
}

} // namespace ridgemark
