#include "engine/casework/storage/case_file.h"
#include "engine/core/random.h"
#include "engine/formats/open_print.h"
#include "tests/support/sample_case.h"
#include "tests/support/test_registry.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <opencv2/core.hpp>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>

namespace ridgemark {
namespace {

Print noisePrint(Random& random) {
    cv::Mat1b pixels(64, 64);
    std::ranges::generate(pixels, [&] { return static_cast<std::uint8_t>(random.index(256)); });
    return makePrint(pixels, "noise.png", std::nullopt);
}

/// What the killed process has got done, in memory that outlives it.
struct Finished {
    std::atomic<std::size_t> entries = 0;
    std::atomic<bool> writing = false;
};

/// Each entry moves one minutia to the x that is its own number, and some add a print too.
[[noreturn]] void writeUntilKilled(const QString& path, StoredCase stored, Finished& finished) noexcept {
    CaseFile file(path);
    file.resume(stored.ledger);
    Random random(stored.held.history.size());
    for (;;) {
        const auto number = static_cast<std::uint32_t>(stored.held.history.size() + 1);
        std::vector<Change> changes{
            CorrectMinutia{PrintId{1}, MarkId{1}, Correction<Minutia>{{}, Minutia{.position = Point(number, 0)}}}};
        if (number % 25 == 0) {
            changes.emplace_back(PutPrint{PrintId{number}, CasePrint{Role::Known, noisePrint(random)}});
        }
        testing::act(stored, "Move", std::move(changes));
        finished.writing = true;
        file.write(stored.ledger);
        finished.entries = number;
    }
}

[[noreturn]] void createUntilKilled(const QString& path, const Ledger& ledger) noexcept {
    for (;;) {
        CaseFile::create(path, ledger);
        removeCase(path);
    }
}

Edit randomEdit(const Case& held, Random& random) {
    const auto& prints = held.casework.prints;
    const auto anyPoint = [&] { return Point(random.uniform(0, 64), random.uniform(0, 64)); };
    const auto anyMark = [&] { return MarkId{static_cast<std::uint32_t>(random.index(8))}; };
    const auto anyPrint = [&] { return std::next(prints.begin(), random.index(prints.size()))->first; };
    if (prints.empty() || random.index(20) == 0) {
        const PrintId id{static_cast<std::uint32_t>(held.everyPrint.size() + 1)};
        return PutPrint{id, CasePrint{roles.at(random.index(2)),
                                      noisePrint(random),
                                      {},
                                      Derivation{id, {random.uniform(), random.normal(), anyPoint()}}}};
    }
    const PrintId id = anyPrint();
    const Minutia minutia{anyMark(),
                          anyPoint(),
                          random.normal(),
                          static_cast<MinutiaType>(random.index(3)),
                          random.uniform(),
                          static_cast<MarkOrigin>(random.index(3)),
                          static_cast<Confidence>(random.index(5))};
    switch (random.index(7)) {
    case 0:
        return ChangePrint{id,
                           {prints.at(id).print.image,
                            std::string("\"\\\n\0é", 6),
                            {anyPoint(), anyPoint(), anyPoint()},
                            Scale{random.uniform(300, 2000), static_cast<ScaleSource>(random.index(4))},
                            {Rotate{random.normal()}, Mirror{}, ChooseChannel{static_cast<Channel>(random.index(4))}}}};
    case 1:
        return CorrectSingularPoint{id, static_cast<SingularKind>(random.index(2)), anyMark(),
                                    Correction<SingularPoint>{SingularPoint{anyMark(), anyPoint()}}};
    case 2:
        return ClearMachineMarks{id, random.index(2) == 0};
    case 3:
        return DecidePair{{{id, anyPrint()}, anyMark(), anyMark()},
                          PairDecision{static_cast<PairVerdict>(random.index(3)), static_cast<int>(random.index(20)),
                                       random.index(2) == 0}};
    case 4:
        return CorrectMinutia{id, anyMark(), std::nullopt};
    default:
        return CorrectMinutia{id, minutia.id, Correction<Minutia>{minutia, minutia, anyPoint()}};
    }
}

/// Prints are equal only if they share their image, so one that has the same bytes and pixels is swapped in.
Casework withImagesOf(Casework casework, const Casework& other) {
    for (auto& [id, each] : casework.prints) {
        const auto& image = other.prints.at(id).print.image;
        if (image->file->bytes == each.print.image->file->bytes && image->file->path == each.print.image->file->path &&
            cv::norm(image->pixels, each.print.image->pixels) == 0) {
            each.print.image = image;
        }
    }
    return casework;
}

} // namespace

class DurabilityTest : public QObject {
    Q_OBJECT

private slots:
    void noFinishedEditIsLostToTwoHundredKills() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("killed.ridgecase");
        Random random(1);
        StoredCase stored;
        testing::act(stored, "Open", {PutPrint{PrintId{1}, CasePrint{Role::Questioned, noisePrint(random)}}});
        QElapsedTimer timer;
        timer.start();
        CaseFile::create(path, stored.ledger);
        // Creating takes two transactions, so the kills spread over a few edits on any disk.
        const auto windowMicroseconds =
            static_cast<std::size_t>(std::min<qint64>(timer.nsecsElapsed() / 1000, 100'000));
        void* shared = mmap(nullptr, sizeof(Finished), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        Finished& finished = *new (shared) Finished;

        int killedInMidWrite = 0;
        for (int round = 0; round < 200; ++round) {
            finished.entries = stored.held.history.size();
            finished.writing = false;
            const pid_t writer = fork();
            QVERIFY(writer >= 0);
            if (writer == 0) {
                writeUntilKilled(path, stored, finished);
            }
            for (const QDeadlineTimer patience(60'000); !finished.writing && !patience.hasExpired();) {
                QThread::usleep(50);
            }
            QThread::usleep(random.index(windowMicroseconds));
            kill(writer, SIGKILL);
            int status = 0;
            waitpid(writer, &status, 0);
            QVERIFY(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
            killedInMidWrite += QFile::exists(path + "-journal") ? 1 : 0;

            stored = readCase(path);
            const std::size_t entries = stored.held.history.size();
            QVERIFY(stored.alterations.empty());
            QVERIFY(entries == finished.entries || entries == finished.entries + 1);
            QCOMPARE(stored.held.casework.prints.size(), 1 + entries / 25);
            if (entries > 1) {
                const auto& minutiae = stored.held.casework.prints.at(PrintId{1}).corrections.minutiae;
                QCOMPARE(minutiae.at(MarkId{1}).corrected->position.x, static_cast<double>(entries));
            }
        }
        munmap(shared, sizeof(Finished));
        QVERIFY(stored.held.history.size() > 1);
        QVERIFY2(killedInMidWrite > 0, "No kill struck a transaction");
        qInfo("%d kills struck a transaction; %zu entries", killedInMidWrite, stored.held.history.size());
    }

    void whatAKilledCreationLeftGoesWithTheNext() {
        const QTemporaryDir folder;
        const auto files = [&folder] { return QDir(folder.path()).entryList(QDir::Files); };
        const StoredCase stored = testing::examinedCase();
        for (const QDeadlineTimer patience(60'000); files().filter("partial").isEmpty() && !patience.hasExpired();) {
            const pid_t creator = fork();
            QVERIFY(creator >= 0);
            if (creator == 0) {
                createUntilKilled(folder.filePath("killed.ridgecase"), stored.ledger);
            }
            while (files().filter("partial-journal").isEmpty() && !patience.hasExpired()) {
                QThread::usleep(50);
            }
            kill(creator, SIGKILL);
            waitpid(creator, nullptr, 0);
            removeCase(folder.filePath("killed.ridgecase"));
        }
        QVERIFY(!files().isEmpty());
        const CaseFile beingWritten = CaseFile::create(folder.filePath("a.ridgecase-partial"), stored.ledger);
        CaseFile::create(folder.filePath("b.ridgecase"), stored.ledger);
        QCOMPARE(files(), QStringList({"a.ridgecase-partial", "b.ridgecase"}));
    }

    void randomEditsUndosAndReopeningsGiveTheSameState() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a #1 100% ?é.ridgecase");
        Random random(2);
        StoredCase stored;
        auto file = std::make_unique<CaseFile>(CaseFile::create(path, stored.ledger));
        Casework expected;
        std::vector<Edit> undoing;
        for (std::size_t step = 1; step <= 600; ++step) {
            const bool undo = !undoing.empty() && random.index(4) == 0;
            const Edit edit = undo ? undoing.back() : randomEdit(stored.held, random);
            undoing.push_back(applyEdit(expected, edit));
            undoing.resize(undoing.size() - (undo ? 2 : 0));
            testing::act(stored, "Edit", {edit}, undo ? EntryKind::Undo : EntryKind::Action);
            if (random.index(4) == 0) {
                file->write(stored.ledger);
            }
            if (step % 600 == 0 || random.index(25) == 0) {
                file->write(stored.ledger);
                file.reset();
                file = std::make_unique<CaseFile>(path);
                stored = readCase(path);
                file->resume(stored.ledger);
                QVERIFY(stored.alterations.empty());
                QCOMPARE(stored.held.history.size(), step);
                QCOMPARE(stored.held.history.back().kind, undo ? EntryKind::Undo : EntryKind::Action);
                QVERIFY(withImagesOf(stored.held.casework, expected) == expected);
            }
        }
    }
};

RIDGEMARK_TEST(DurabilityTest)

} // namespace ridgemark

#include "durability_test.moc"
