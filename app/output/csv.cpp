#include "app/output/csv.h"

#include <QLocale>

#include <algorithm>

namespace ridgemark {

QString csvText(QString text) {
    if (const QString trimmed = text.trimmed(); !trimmed.isEmpty() && QStringView(u"=+-@").contains(trimmed.front())) {
        text.prepend('\'');
    }
    if (std::ranges::any_of(text, [](QChar letter) { return QStringView(u",;\t\"\r\n").contains(letter); })) {
        return '"' + text.replace('"', "\"\"") + '"';
    }
    return text;
}

QString csvNumber(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

} // namespace ridgemark
