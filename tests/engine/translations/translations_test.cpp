#include "engine/io/language.h"
#include "tests/support/test_registry.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

#include <map>
#include <ranges>

namespace ridgemark::testing {
namespace {

struct CatalogueEntry {
    QString source;
    QStringList forms; ///< One, or one for each plural.
    bool finished = false;
};

/// By context, source and comment.
using Catalogue = std::map<QString, CatalogueEntry>;

Catalogue readCatalogue(const QString& path) {
    QFile file(path);
    std::ignore = file.open(QIODevice::ReadOnly);
    Catalogue catalogue;
    QString context;
    QString key;
    QString source;
    bool plural = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            plural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
            key = context + ": " + source;
        } else if (xml.name() == u"comment") {
            key += " // " + xml.readElementText();
        } else if (xml.name() == u"translation") {
            const bool finished = !xml.attributes().hasAttribute("type");
            catalogue[key] = {source, plural ? QStringList() : QStringList{xml.readElementText()}, finished};
        } else if (xml.name() == u"numerusform") {
            catalogue[key].forms.append(xml.readElementText());
        }
    }
    return catalogue;
}

/// What a translation must keep: placeholders, a mnemonic, file patterns, options and an ellipsis.
QStringList fixedParts(const QString& text) {
    static const QRegularExpression part(R"(%L?[1-9n]|&|\*\.\w+|;;|--[a-z][a-z-]+|…$)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        parts.append(match.captured());
    }
    parts.sort();
    return parts;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

    Catalogue inSources_;
    QString complaints_;

private slots:
    void initTestCase() {
        const QTemporaryDir folder;
        const QString extracted = folder.filePath("sources_en.ts");
        const QStringList command = QString(RIDGEMARK_EXTRACT_STRINGS).split(u'|') << extracted;
        QProcess lupdate;
        lupdate.setWorkingDirectory(RIDGEMARK_SOURCES);
        lupdate.start(command.front(), command.mid(1));
        QVERIFY(lupdate.waitForFinished(-1));
        complaints_ = QString::fromUtf8(lupdate.readAllStandardError());
        inSources_ = readCatalogue(extracted);
        QVERIFY(inSources_.contains("Engine: The image is blank.") && inSources_.contains("Actions: &File"));
    }

    /// A string in a context that lupdate only guessed is not found when the program runs.
    void everyStringHasASureContext() { QVERIFY2(complaints_.isEmpty(), qPrintable(complaints_)); }

    void everyStringIsTranslated_data() {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages | std::views::drop(1)) {
            QTest::newRow(language.code) << language.code;
        }
    }

    void everyStringIsTranslated() {
        QFETCH(const QString, code);
        const Catalogue catalogue = readCatalogue(RIDGEMARK_SOURCES "/translations/ridgemark_" + code + ".ts");
        QStringList faults;
        for (const auto& [key, entry] : inSources_) {
            if (!catalogue.contains(key)) {
                faults.append("Missing: " + key);
            }
        }
        for (const auto& [key, entry] : catalogue) {
            if (!inSources_.contains(key)) {
                faults.append("Obsolete: " + key);
            } else if (!entry.finished || entry.forms.contains(QString())) {
                faults.append("Unfinished: " + key);
            }
            for (const QString& form : entry.forms) {
                if (!form.isEmpty() && fixedParts(form) != fixedParts(entry.source)) {
                    faults.append("Placeholders differ: " + key);
                }
            }
        }
        for (const QString& fault : faults) {
            qWarning("%s", qUtf8Printable(fault));
        }
        QVERIFY2(faults.isEmpty(), "Run ./run translate, then finish the catalogue.");
    }
};

RIDGEMARK_TEST(TranslationsTest)

} // namespace ridgemark::testing

#include "translations_test.moc"
