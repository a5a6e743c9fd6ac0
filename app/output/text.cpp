#include "app/output/text.h"

#include "app/command.h"

#include <QLocale>

#include <algorithm>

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

QString textTable(const std::vector<QStringList>& rows) {
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line = row.front().leftJustified(widths.front());
        for (qsizetype column = 1; column < row.size(); ++column) {
            line += row[column].rightJustified(widths[column] + 2);
        }
        lines.append(line);
    }
    return lines.join('\n');
}

QString decimals(double value, int places) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'f', places);
}

} // namespace ridgemark
