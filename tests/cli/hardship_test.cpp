#include "engine/core/random.h"
#include "engine/formats/encode_image.h"
#include "engine/identification/gallery/gallery.h"
#include "engine/io/files.h"
#include "tests/cli/program.h"
#include "tests/support/small_disk.h"
#include "tests/support/stress_plan.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QThread>

#include <csignal>

namespace ridgemark::testing {

/// The commands on extreme images, on a full disk, and when they are killed.
class HardshipTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] Outcome run(const QString& line) const { return runProgram(folder_.path(), line.split(' ')); }

    void giveToEveryCommand(const QString& name, const cv::Mat1b& pixels) const {
        writeFile(folder_.filePath(name + ".png"), encodeImage(pixels, LosslessFormat::Png, std::nullopt));
        for (const QString line : {"info %1.png", "convert %1.png %1.tif", "extract %1.png -o %1.json --stages %1",
                                   "compare %1.png set/001_2.png --chart %1-chart.png",
                                   "compare set/001_2.png %1.png --method classic --ppi 500",
                                   "enroll odd.ridgegallery set/001_2.png %1.png", "search odd.ridgegallery %1.png"}) {
            const Outcome outcome = run(line.arg(name));
            QVERIFY2(outcome.status == 0, qPrintable(line.arg(name) + ": " + outcome.errors));
        }
    }

    /// Sends the signal a random while after the first file has appeared in a new folder, which it returns.
    [[nodiscard]] QDir interrupt(const QString& line, int signalNumber, const QString& awaited, Random& random) const {
        QDir out(folder_.filePath("out"));
        out.removeRecursively();
        QDir().mkpath(out.path());
        QProcess process;
        startProgram(process, folder_.path(), line.split(' '));
        while (out.entryList({awaited}, QDir::Files).isEmpty() && !process.waitForFinished(0)) {
            out.refresh();
        }
        QThread::usleep(random.index(std::size_t{1} << random.index(15)));
        if (process.processId() > 0) {
            ::kill(static_cast<pid_t>(process.processId()), signalNumber);
        }
        process.waitForFinished();
        out.refresh();
        return out;
    }

private slots:
    void initTestCase() { QCOMPARE(run("synthesize set --fingers 2 --impressions 2").status, 0); }

    void imagesWithoutAPrintAreNoFailure() {
        for (const auto& [name, pixels] : oddImages()) {
            giveToEveryCommand(name, pixels);
        }
    }

    void norIsAHugeImage() { giveToEveryCommand("huge", hugeImage()); }

    void aFullDiskIsAFailureThatLeavesWhatWasThere() {
        const SmallDisk disk;
        REQUIRE_MOUNTED(disk);
        writeFile(disk.filePath("kept.iso"), "earlier");
        disk.leaveFree(0);
        for (const QString line : {"extract set/001_1.png -o %1kept.iso --force", "extract set/001_1.png -o %1new.json",
                                   "extract set/001_1.png --stages %1stages", "convert set/001_1.png %1copy.tif",
                                   "compare set/001_1.png set/001_2.png --chart %1chart.svg",
                                   "synthesize %1made --fingers 1", "enroll %1new.ridgegallery set"}) {
            const Outcome outcome = run(line.arg(disk.filePath({}) + '/'));
            QVERIFY2(outcome.status == 1 && outcome.errors.contains(disk.filePath({})), qPrintable(line));
            QCOMPARE(disk.files(), QStringList("kept.iso"));
        }
        QCOMPARE(contentsOf(disk.filePath("kept.iso")), "earlier");
    }

    void soIsAResultThatCannotBePrinted() {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        startProgram(process, folder_.path(), {"compare", "set/001_1.png", "set/001_2.png", "--json"});
        QVERIFY(process.waitForFinished(300'000));
        QCOMPARE(process.exitCode(), 1);
    }

    void aKilledCommandLeavesOnlyWholeFiles() {
        QCOMPARE(run("extract set/001_1.png --stages whole").status, 0);
        Random random(stressSeed());
        const QDeadlineTimer deadline = stressDeadline();
        for (int round = 0; round < 12 || !deadline.hasExpired(); ++round) {
            const int signalNumber = std::array{SIGKILL, SIGTERM, SIGINT}.at(round % 3);
            const QDir stages = interrupt("extract set/001_1.png --stages out", signalNumber, "*", random);
            for (const QString& name : stages.entryList(QDir::Files | QDir::Hidden)) {
                QCOMPARE(contentsOf(stages.filePath(name)), contentsOf(folder_.filePath("whole/" + name)));
            }

            const QString enrolment = "enroll out/g set";
            const QDir out = interrupt(enrolment, signalNumber, round % 2 == 0 ? "g" : "g-journal", random);
            if (signalNumber != SIGKILL) {
                QCOMPARE(out.entryList(QDir::Files), QStringList("g"));
                QVERIFY(Gallery(out.filePath("g")).size() % 4 == 0);
            }
            QVERIFY(run(enrolment + " --json").json()["prints"] == 4);
            QCOMPARE(QDir(out.path()).entryList(QDir::Files), QStringList("g"));
        }
    }
};

RIDGEMARK_TEST(HardshipTest)

} // namespace ridgemark::testing

#include "hardship_test.moc"
