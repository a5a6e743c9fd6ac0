#include "engine/workflows/wording/search_text.h"

#include "engine/workflows/search_gallery.h"
#include "engine/workflows/wording/comparison_text.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace ridgemark {
namespace {

struct SearchText {
    Q_DECLARE_TR_FUNCTIONS(SearchText)
};

QString roughly(double number) {
    const double unit = std::pow(10, std::max(std::floor(std::log10(number)) - 1, 0.0));
    return QLocale().toString(std::llround(std::round(number / unit) * unit));
}

} // namespace

QString againstStrangers(const ScorePlacement& placement, std::size_t searched) {
    const double expected = expectedStrangers(placement, searched);
    const bool bound = placement.differentFingers.asExtreme == 0;
    const QString size = QLocale().toString(qulonglong{searched});
    QString text;
    if (expected >= 1.5) {
        text = bound ? SearchText::tr("Among the %1 searched, up to %2 strangers could still score as high.")
                     : SearchText::tr("Among the %1 searched, expect about %2 strangers to score as high.");
        text = text.arg(size, roughly(expected));
    } else if (expected >= 0.5) {
        text = SearchText::tr("Among the %1 searched, a stranger may well score as high.").arg(size);
    } else {
        text =
            bound
                ? SearchText::tr("Among the %1 searched, a stranger could still score as high in up to 1 search in %2.")
                : SearchText::tr("Among the %1 searched, a stranger scores as high in about 1 search in %2.");
        text = text.arg(size, roughly(1 / expected));
    }
    return againstDifferentFingers(placement) + ' ' + text;
}

} // namespace ridgemark
