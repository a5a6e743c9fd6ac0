#include "engine/casework/storage/case_file.h"
#include "engine/formats/encode_image.h"
#include "engine/io/files.h"
#include "tests/cli/program.h"
#include "tests/support/sample_case.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace ridgemark::testing {

class LanguageCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] Outcome run(const QString& line) const { return runProgram(folder_.path(), line.split(' ')); }

    [[nodiscard]] Outcome runIn(const QString& locale, const QString& line) const {
        return run(QString("LOCPATH=%1 LC_ALL=%2.UTF-8 %3").arg(folder_.path(), locale, line));
    }

    [[nodiscard]] QString reportText(const QString& name) const {
        QProcess process;
        process.start("pdftotext", {"-raw", folder_.filePath(name), "-"});
        process.waitForFinished(-1);
        return QString::fromUtf8(process.readAllStandardOutput()).simplified();
    }

private slots:
    void initTestCase() {
        // With a real locale, the C library too writes and reads decimal commas.
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", folder_.filePath("de_DE.UTF-8")}), 0);
        QCOMPARE(run("synthesize set --fingers 2 --impressions 2").status, 0);
        QCOMPARE(run("extract set/001_1.png -o marks.csv").status, 0);
        QCOMPARE(run("enroll knowns set").status, 0);
        writeFile(folder_.filePath("blank.png"), encodeImage(cv::Mat1b(300, 300, 255), LosslessFormat::Png, 500));
        writeFile(folder_.filePath("empty.png"), "");
        StoredCase stored = examinedCase();
        act(stored, "Notes", {SetNotes{samplePrints.known, {}}});
        for (const char* name : {"intact.ridgecase", "altered.ridgecase"}) {
            CaseFile::create(folder_.filePath(name), stored.ledger);
        }
        alterCase(folder_.filePath("altered.ridgecase"), "DELETE FROM history WHERE number = 6");
    }

    void helpFollowsTheSystem_data() {
        QTest::addColumn<QString>("variables");
        QTest::addColumn<QString>("usage");
        QTest::newRow("LC_ALL") << "LC_ALL=de_AT.UTF-8" << "Aufruf:";
        QTest::newRow("LANG") << "LC_ALL= LC_MESSAGES= LANG=es_MX.UTF-8" << "Uso:";
        QTest::newRow("the first that there is") << "LC_ALL=fr_FR.UTF-8 LANGUAGE=fr:es:de" << "Uso:";
        QTest::newRow("English first") << "LC_ALL=de_DE.UTF-8 LANGUAGE=en:de" << "Usage:";
        QTest::newRow("none that there is") << "LC_ALL=fr_FR.UTF-8" << "Usage:";
        QTest::newRow("C") << "LC_ALL=C LANGUAGE=de" << "Usage:";
    }

    void helpFollowsTheSystem() {
        QFETCH(const QString, variables);
        QFETCH(const QString, usage);
        for (const char* line : {" --help", " compare --help"}) {
            const QString help = QString::fromUtf8(run(variables + line).output);
            QVERIFY2(help.contains(usage), qPrintable(help));
            QCOMPARE(help.contains(QRegularExpression("Options|OPTIONS|ommands|Positionals|REQUIRED|Show")),
                     usage == "Usage:");
        }
    }

    void errorsAreTranslated() {
        QVERIFY(runIn("de_DE", "compare blank.png").errors.contains("B fehlt"));
        QVERIFY(runIn("de_DE", "info blank.png --ppi").errors.contains("--ppi hat zu wenige"));
        QVERIFY(runIn("de_DE", "info blank.png --colour").errors.contains("Nicht erwartet: --colour"));
        QVERIFY(runIn("de_DE", "info empty.png").errors.contains("Die Datei ist leer."));
        QVERIFY(runIn("de_DE", "case report empty.png r.pdf").errors.contains("kein Ridgemark-Fall"));
    }

    void resultsHaveTheLanguagesDecimalMarkAndArgumentsThePoint() {
        const QString line = "compare set/001_1.png set/001_2.png --ppi 500.5";
        QVERIFY(QString(runIn("de_DE", line).output).contains(QRegularExpression(R"(Vergleichswert: \d+,\d{4})")));
        QVERIFY(QString(runIn("es_MX", line).output).contains(QRegularExpression(R"(Puntuación: \d+\.\d{4})")));
        QCOMPARE(runIn("de_DE", "info blank.png --ppi 500,5").status, 2);
    }

    void dataIsTheSameInEveryLocale_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("file");
        const auto add = [](const char* line, const char* file = "") { QTest::newRow(line) << line << file; };
        add("compare set/001_1.png set/001_2.png --ppi 500.5 --minutiae-a marks.csv --trace t.json --force", "t.json");
        add("compare set/001_1.png set/001_2.png --method classic --learning-rate 0.75 --chart c.svg --force");
        add("compare blank.png set/001_2.png");
        add("extract set/001_1.png -o m.csv --force", "m.csv");
        add("extract set/001_1.png -o m.json --force", "m.json");
        add("convert marks.csv m.iso --ppi 500.5 --force", "m.iso");
        add("convert set/001_1.png p.tif --ppi 500.5 --force", "p.tif");
        add("info set/001_1.png");
        add("evaluate set --threshold 1.5 --scores s.csv --force", "s.csv");
        add("evaluate set --method lvq");
        add("enroll knowns set blank.png empty.png /proc/self/mem");
        add("search knowns set/002_2.png blank.png empty.png");
        add("case verify altered.ridgecase");
        add("synthesize more --fingers 1 --impressions 1 --force", "more/001_1.json");
    }

    void dataIsTheSameInEveryLocale() {
        QFETCH(const QString, line);
        QFETCH(const QString, file);
        const Outcome english = run(line + " --json");
        const QByteArray written = contentsOf(folder_.filePath(file));
        QVERIFY2(!english.json().isEmpty() && written.isEmpty() == file.isEmpty(), qPrintable(english.errors));
        const Outcome german = runIn("de_DE", line + " --json");
        QCOMPARE(german.status, english.status);
        QCOMPARE(german.output, english.output);
        QCOMPARE(contentsOf(folder_.filePath(file)), written);
    }

    void aCaseVerifiesAndReportsInAnyLanguage() {
        const QString head = run("case verify intact.ridgecase --json").json()["head"].toString();
        QCOMPARE(runIn("de_DE", "case verify intact.ridgecase --expect " + head).status, 0);
        QCOMPARE(runIn("de_DE", "case report intact.ridgecase de.pdf --json").status, 0);
        const QString text = reportText("de.pdf");
        for (const QString& wanted : QStringList{"Identifizierung (berichtigt)", "Anhang B: Verlauf", " Notizen ",
                                                 "Abdruck Rolle Asservat Bild", head}) {
            QVERIFY2(text.contains(wanted), qPrintable(wanted));
        }
        QVERIFY(text.contains(QRegularExpression(R"(Bericht erstellt \d\d\.\d\d\.\d{4} )")));
    }
};

RIDGEMARK_TEST(LanguageCommandsTest)

} // namespace ridgemark::testing

#include "language_commands_test.moc"
