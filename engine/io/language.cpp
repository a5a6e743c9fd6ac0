#include "engine/io/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <clocale>

namespace ridgemark {
namespace {

QString firstOffered(const QStringList& wanted) {
    for (const QString& tag : wanted) {
        const auto found = std::ranges::find(languages, tag.section(u'-', 0, 0),
                                             [](const Language& language) { return QString(language.code); });
        if (found != languages.end()) {
            return found->code;
        }
    }
    return languages.front().code;
}

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void installLanguage(const QString& code) {
    const QLocale system = QLocale::system();
    // As with other programs, LC_ALL=C wins over LANGUAGE.
    const bool plain = system.language() == QLocale::C;
    const QString chosen = firstOffered(QStringList{code} + (plain ? QStringList() : system.uiLanguages()));
    const bool english = chosen == languages.front().code;

    // Where the system has the language it also knows the country: Mexico writes a decimal point, and Spain a comma.
    const QLocale usual(chosen);
    QLocale::setDefault(system.language() == usual.language() || (plain && english) ? system : usual);

    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (!english) {
        installCatalogue("qtbase_" + chosen, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue("ridgemark_" + chosen, ":/translations");
    }
}

void keepToEnglish() {
    installLanguage(languages.front().code);
    std::setlocale(LC_MESSAGES, "C");
}

} // namespace ridgemark
