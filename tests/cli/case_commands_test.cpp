#include "engine/casework/storage/case_file.h"
#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "tests/cli/program.h"
#include "tests/support/sample_case.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <opencv2/core.hpp>

namespace ridgemark::testing {

class CaseCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    StoredCase stored_;

    [[nodiscard]] Outcome run(const QString& line) const { return runProgram(folder_.path(), line.split(' ')); }

    [[nodiscard]] QString poppler(const QString& line) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(line.section(' ', 0, 0), line.split(' ').mid(1));
        process.waitForFinished(-1);
        return QString::fromUtf8(process.readAllStandardOutput()).simplified();
    }

    [[nodiscard]] const SourceImage& original(PrintId id) const {
        return *stored_.held.casework.prints.at(id).print.image;
    }

private slots:
    void initTestCase() {
        stored_ = examinedCase();
        verifyBlindly(stored_, folder_.filePath("blind.ridgecase"), Opinion::Inconclusive);
        act(stored_, "Notes",
            {SetNotes{samplePrints.known,
                      {.remarks = QString("A long note. ").repeated(700).toStdString() + "Its end."}}});
        for (const char* name : {"intact.ridgecase", "altered.ridgecase"}) {
            CaseFile::create(folder_.filePath(name), stored_.ledger);
        }
        alterCase(folder_.filePath("altered.ridgecase"),
                  "UPDATE history SET entry = replace(entry, 'glass', 'paper') WHERE number = 6");
    }

    void verifyTellsIntactFromAlteredAndChangesNothing() {
        const QByteArray before = contentsOf(folder_.filePath("intact.ridgecase"));
        const Outcome intact = run("case verify intact.ridgecase --json");
        QCOMPARE(intact.status, 0);
        QCOMPARE(intact.json()["head"].toString(), QString(stored_.ledger.head()));
        QCOMPARE(intact.json()["originals"][0]["sha256"].toString(),
                 QString(sha256Of(*original(samplePrints.questioned).file)));
        QCOMPARE(contentsOf(folder_.filePath("intact.ridgecase")), before);

        const Outcome altered = run("case verify altered.ridgecase");
        QVERIFY(altered.status == 1 && altered.errors.contains("Entry 6 ") && altered.output.startsWith("Altered"));
        QCOMPARE(run("case verify intact.ridgecase --expect " + stored_.ledger.rows[4].hash.toUpper()).status, 0);
        QCOMPARE(run("case verify intact.ridgecase --expect " + QString(64, '0')).status, 1);
        QCOMPARE(run("case verify absent.ridgecase").status, 1);
        QVERIFY(!QFile::exists(folder_.filePath("absent.ridgecase")));
        for (const char* wrong : {"case", "case verify", "case mend x", "case report intact.ridgecase"}) {
            QCOMPARE(run(wrong).status, 2);
        }
    }

    void theReportHoldsTheRecordAsTyped() {
        QCOMPARE(run("case report intact.ridgecase r.pdf").status, 0);
        const QString text = poppler("pdftotext -raw r.pdf -");
        for (const QString& wanted :
             QStringList{"Test <b>case</b> 1 & 2", "Εργαστήριο", "SECRET <i>slip</i> %1 Отпечаток", "Its end.",
                         "Identification (amended)", "SECRET doubt", "The conclusions differ.", "ppi, measured",
                         "Outside the area", "Undo: Delete", "18446744073709551615", "Chart of Q1 with K2",
                         stored_.ledger.head(), sha256Of(*original(samplePrints.known).file)}) {
            QVERIFY2(text.contains(wanted), qPrintable(wanted));
        }
        const QString info = poppler("pdfinfo r.pdf");
        const int pages = QRegularExpression("Pages: (\\d+)").match(info).captured(1).toInt();
        QVERIFY(info.contains("(A4)") && pages > 5);
        for (int page = 1; page <= pages; ++page) {
            QVERIFY(text.contains(QString("Page %1 of %2").arg(page).arg(pages)));
        }

        QVERIFY(!poppler("pdfimages -list r.pdf").contains("jpeg"));
        std::ignore = poppler("pdfimages -png -l 2 r.pdf image");
        cv::Mat shown;
        cv::extractChannel(openPrint(folder_.filePath("image-000.png")).image->pixels, shown, 0);
        QCOMPARE(cv::norm(shown, original(samplePrints.questioned).pixels), 0.0);
    }

    void aReportReplacesNothingUnasked() {
        writeFile(folder_.filePath("taken.pdf"), "mine");
        QCOMPARE(run("case report altered.ridgecase taken.pdf").status, 1);
        QCOMPARE(run("case report altered.ridgecase altered.ridgecase --force").status, 1);
        QCOMPARE(run("case report altered.ridgecase taken.pdf --force --paper letter").status, 0);
        QVERIFY(poppler("pdfinfo taken.pdf").contains("(letter)"));
        QVERIFY(poppler("pdftotext -l 1 taken.pdf -").contains("Entry 6 of the history has been altered"));
    }

    void compareWritesAReportWithNoConclusion() {
        writeFile(folder_.filePath("a.png"), original(samplePrints.questioned).file->bytes);
        writeFile(folder_.filePath("b.png"), original(samplePrints.known).file->bytes);
        const Outcome outcome = run("compare a.png b.png --report c.pdf --json");
        QCOMPARE(outcome.status, 0);
        const QString text = poppler("pdftotext -raw c.pdf -");
        QVERIFY(text.contains("None recorded") && !text.contains("Identification"));
        QVERIFY(text.contains("Score " + QString::number(outcome.json()["score"].toDouble(), 'f', 4)));
    }
};

RIDGEMARK_TEST(CaseCommandsTest)

} // namespace ridgemark::testing

#include "case_commands_test.moc"
