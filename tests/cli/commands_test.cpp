#include "engine/formats/encode_image.h"
#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "tests/cli/program.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <csignal>

namespace ridgemark {

using testing::Outcome;

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    /// The line is split at its spaces.
    [[nodiscard]] Outcome run(const QString& line) const {
        return testing::runProgram(folder_.path(), line.split(' '));
    }
    [[nodiscard]] QByteArray read(const QString& name) const { return testing::contentsOf(folder_.filePath(name)); }
    [[nodiscard]] QJsonObject readJson(const QString& name) const {
        return QJsonDocument::fromJson(read(name)).object();
    }
    [[nodiscard]] QStringList filesIn(const QString& name) const {
        return QDir(folder_.filePath(name)).entryList(QDir::Files | QDir::Hidden);
    }

private slots:
    void initTestCase() {
        QCOMPARE(run("synthesize set --fingers 2 --impressions 2").status, 0);
        writeFile(folder_.filePath("blank.png"), encodeImage(cv::Mat1b(300, 300, 255), LosslessFormat::Png, 500));
        writeFile(folder_.filePath("broken.png"), read("set/001_1.png").left(400));
    }

    void synthesizeWritesTaggedPrintsWithTheirTruth() {
        QCOMPARE(filesIn("set").size(), 8);
        QCOMPARE(qRound(openPrint(folder_.filePath("set/002_2.png")).image->recordedPpi.value()), 500);
        QVERIFY(readJson("set/002_2.json")["minutiae"].toArray().size() > 10);
        QCOMPARE(run("synthesize again --fingers 1 --impressions 1 --threads 1").status, 0);
        QCOMPARE(read("again/001_1.png"), read("set/001_1.png"));
        QCOMPARE(run("synthesize again --fingers 1 --impressions 1 --seed 2 --force").status, 0);
        QVERIFY(read("again/001_1.png") != read("set/001_1.png"));
    }

    void selftestFilesItsRecordAndFailsWhenACheckDoes() {
        const Outcome passed = run("selftest --json -o record.json");
        QCOMPARE(passed.status, 0);
        QCOMPARE(readJson("record.json"), passed.json());
        QCOMPARE(passed.json()["status"].toString(), "passed");

        const QByteArray usual = qgetenv("TMPDIR");
        qputenv("TMPDIR", "/proc");
        const Outcome failed = run("selftest");
        qputenv("TMPDIR", usual);
        QCOMPARE(failed.status, 1);
        QVERIFY2(failed.output.contains("FAILED") && failed.output.contains("No temporary folder"), failed.output);
    }

    void compareDrawsAChart() {
        const QJsonObject result = run("compare set/001_1.png set/001_2.png --json --chart chart.svg").json();
        const QByteArray last = ">M" + QByteArray::number(result["pairs"].toArray().size()) + '<';
        QCOMPARE(read("chart.svg").count(last), 2);
        QCOMPARE(run("compare set/001_1.png set/001_2.png --method classic --chart chart.pdf").status, 0);
        QVERIFY(read("chart.pdf").startsWith("%PDF"));
        QCOMPARE(run("compare blank.png set/001_2.png --chart chart.png").status, 0);
        QVERIFY(openPrint(folder_.filePath("chart.png")).image->recordedPpi);
        QCOMPARE(run("compare set/001_1.png set/001_2.png --chart chart.doc").status, 2);
    }

    void compareGivesAPairForEachNeuronAndATrace() {
        const QJsonObject result = run("compare set/001_1.png set/001_2.png --method classic --json --iterations 900 "
                                       "--ppi-b 505 --trace trace.json")
                                       .json();
        QCOMPARE(result["status"].toString(), "compared");
        QCOMPARE(result["a"]["ppi_source"].toString(), "recorded");
        QCOMPARE(result["b"]["ppi"].toDouble(), 505.0);
        const QJsonObject trace = readJson("trace.json");
        QCOMPARE(trace["steps"].toArray().size(), 901);
        QCOMPARE(trace["neurons"].toArray().size(), result["pairs"].toArray().size());
        QCOMPARE(trace["neurons"][0], result["pairs"][0]["a"]);
        QCOMPARE(result["pairs"][0]["b"].toArray().size(), 2);
    }

    void aBlankPrintCannotBeAssessedAndIsNoError() {
        for (const QString line : {"compare set/001_1.png blank.png", "extract blank.png"}) {
            const Outcome outcome = run(line + " --json");
            QCOMPARE(outcome.status, 0);
            QCOMPARE(outcome.json().value("status").toString(), "cannot_assess");
            QVERIFY(outcome.json().value("reason").toString().contains("blank"));
            QVERIFY(!outcome.json().value("score").isDouble());
            QVERIFY(run(line).output.contains("Cannot assess"));
        }
    }

    void extractFindsTheTrueMinutiaeAndWritesTheStages() {
        const QJsonObject result = run("extract set/001_1.png --json -o found.json --stages stages").json();
        QCOMPARE(readJson("found.json"), result);
        const QJsonObject truth = readJson("set/001_1.json");
        QCOMPARE(result["width"], truth["width"]);
        const QJsonArray found = result["minutiae"].toArray();
        const QJsonArray expected = truth["minutiae"].toArray();
        const auto isTrue = [&](const QJsonValue& minutia) {
            return std::any_of(expected.begin(), expected.end(), [&](const QJsonValue& other) {
                const auto gap = [&](const char* key) { return minutia[key].toDouble() - other[key].toDouble(); };
                return std::hypot(gap("x"), gap("y")) < 10 && std::abs(std::remainder(gap("angle"), 360)) < 30;
            });
        };
        QVERIFY(std::count_if(found.begin(), found.end(), isTrue) > expected.size() * 3 / 4);
        QCOMPARE(filesIn("stages").size(), 12);
        QCOMPARE(openPrint(folder_.filePath("stages/09-thinned.png")).image->pixels.cols, result["width"].toInt());
    }

    void evaluateWritesTheScoresThatCompareGives() {
        const QJsonObject result = run("evaluate set --json --scores scores.csv --threshold 1000000").json();
        QCOMPARE(result["eer"].toDouble(-1), 0.0);
        QCOMPARE(result["confusion"]["false_rejects"].toInt(), 2);
        QCOMPARE(result["confusion"]["true_rejects"].toInt(), 4);
        const QList<QByteArray> rows = read("scores.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 7);
        QCOMPARE(rows[0], "a,b,score");
        QVERIFY(rows[1].startsWith("001_1.png,001_2.png,"));
        QCOMPARE(rows[1].split(',')[2].toDouble(),
                 run("compare set/001_1.png set/001_2.png --json").json().value("score").toDouble());
        QCOMPARE(run("evaluate set --json --protocol fvc").json().value("non_mated_pairs").toInt(), 1);
    }

    void evaluateRunsKnownTransforms() {
        const QJsonObject result = run("evaluate set --method classic --protocol known-transforms --json").json();
        QCOMPARE(result["affine2"]["prints"].toArray().size(), 4);
        QVERIFY(result["affine1"]["mean_rmse"].toDouble(99) < 1);
    }

    void fileNamesStayTextInASpreadsheet() {
        QVERIFY(QDir(folder_.path()).mkdir("names"));
        writeFile(folder_.filePath("names/=1+1_1.png"), read("blank.png"));
        writeFile(folder_.filePath("names/é,\"b\"_1.png"), read("blank.png"));
        QCOMPARE(run("evaluate names --scores names.csv").status, 0);
        QCOMPARE(read("names.csv"), "a,b,score\n'=1+1_1.png,\"é,\"\"b\"\"_1.png\",0\n");
    }

    void failuresGiveTheirStatusAndCause_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("named");
        QTest::newRow("compare blank.png absent.png") << 1 << "absent.png";
        QTest::newRow("extract broken.png") << 1 << "broken.png";
        QTest::newRow("evaluate absent") << 1 << "absent";
        QTest::newRow("evaluate set --scores absent/scores.csv") << 1 << "absent/scores.csv";
        QTest::newRow("evaluate set --scores set --force") << 1 << "ordinary file";
        QTest::newRow("synthesize blank.png") << 1 << "blank.png";
        QTest::newRow("comapre blank.png blank.png") << 2 << "comapre";
        QTest::newRow("blank.png set/001_1.png") << 2 << "display";
        QTest::newRow("compare blank.png") << 2 << "B";
        QTest::newRow("compare blank.png blank.png --colour") << 2 << "--colour";
        QTest::newRow("compare blank.png blank.png --method other") << 2 << "other";
        QTest::newRow("compare blank.png blank.png --seed -1") << 2 << "--seed";
        QTest::newRow("compare blank.png blank.png --iterations 0") << 2 << "iterations";
        QTest::newRow("extract blank.png --ppi nan") << 2 << "--ppi";
        QTest::newRow("extract blank.png --ppi 0") << 2 << "--ppi";
        QTest::newRow("extract blank.png -o out.doc") << 2 << "out.doc";
        QTest::newRow("evaluate set --sweep") << 2 << "--sweep";
        QTest::newRow("synthesize none --fingers 0") << 2 << "fingers";
    }

    void failuresGiveTheirStatusAndCause() {
        QFETCH(int, status);
        QFETCH(QString, named);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.status, status);
        QVERIFY2(outcome.errors.contains(named), qPrintable(outcome.errors));
        QVERIFY(outcome.output.isEmpty());
    }

    void aFileIsReplacedOnlyWhenForced() {
        writeFile(folder_.filePath("kept.json"), "mine");
        QCOMPARE(run("extract set/001_1.png -o kept.json").status, 1);
        QCOMPARE(read("kept.json"), "mine");
        QCOMPARE(run("extract set/001_1.png -o kept.json --force").status, 0);
        QVERIFY(readJson("kept.json").contains("minutiae"));
    }

    void anInputIsNeverWrittenTo() {
        const QByteArray original = read("set/001_1.png");
        QVERIFY(QFile::link(folder_.filePath("set/001_1.png"), folder_.filePath("link.json")));
        QCOMPARE(run("extract set/001_1.png -o link.json --force").status, 1);
        QCOMPARE(run("compare blank.png set/001_1.png --trace set/../set/001_1.png --force").status, 1);
        QCOMPARE(run("evaluate set --scores set/001_1.png --force").status, 1);
        QCOMPARE(read("set/001_1.png"), original);
    }

    void anInterruptionLeavesOnlyWholeFiles() {
        QProcess process;
        testing::startProgram(process, folder_.path(), {"synthesize", "many", "--fingers", "1000"});
        QTRY_VERIFY_WITH_TIMEOUT(!filesIn("many").isEmpty(), 60'000);
        ::kill(static_cast<pid_t>(process.processId()), SIGTERM);
        QVERIFY(process.waitForFinished());
        QVERIFY2(process.readAllStandardError().isEmpty(), "A progress bar belongs only on a terminal");
        for (const QString& name : filesIn("many")) {
            QVERIFY(name.endsWith(".png") ? !openPrint(folder_.filePath("many/" + name)).image->pixels.empty()
                                          : readJson("many/" + name).contains("minutiae"));
        }
    }

    void everyCommandHasHelpWithAnExample() {
        const Outcome overview = run("--help");
        QCOMPARE(overview.status, 0);
        for (const QByteArray command : {"gui", "compare", "extract", "evaluate", "synthesize"}) {
            QVERIFY(overview.output.contains(command));
            QVERIFY(run(command + " --help").output.contains("Example:\n  ridgemark " + command));
        }
        QVERIFY(run("--version").output.startsWith("ridgemark "));
    }
};

RIDGEMARK_TEST(CommandsTest)

} // namespace ridgemark

#include "commands_test.moc"
