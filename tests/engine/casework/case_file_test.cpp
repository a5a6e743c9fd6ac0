#include "engine/casework/examination/stages.h"
#include "engine/casework/storage/case_file.h"
#include "engine/casework/storage/packed_trace.h"
#include "engine/core/random.h"
#include "engine/io/files.h"
#include "tests/support/refusal.h"
#include "tests/support/sample_case.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace ridgemark {

using namespace testing;

class CaseFileTest : public QObject {
    Q_OBJECT

    StoredCase examined_;
    std::optional<QTemporaryDir> folder_;
    QString path_;

    [[nodiscard]] QString refusalOfReading() const {
        return refusalOf([this] { std::ignore = readCase(path_); });
    }

private slots:
    void initTestCase() { examined_ = examinedCase(); }

    void init() {
        path_ = folder_.emplace().filePath("test.ridgecase");
        CaseFile::create(path_, examined_.ledger);
    }

    void aCaseComesBackWhole() {
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"test.ridgecase"});
        const StoredCase read = readCase(path_);
        QVERIFY(read.alterations.empty());
        QVERIFY(read.ledger.view == examined_.ledger.view);
        for (const PrintId id : {samplePrints.questioned, samplePrints.known}) {
            const MarkedPrint before = markedPrint(examined_.held, id);
            const MarkedPrint after = markedPrint(read.held, id);
            QVERIFY(!after.marks.minutiae.empty() && after.marks == before.marks && after.scale == before.scale);
            QVERIFY(after.print.image->file->bytes == before.print.image->file->bytes);
        }
        Ledger again;
        for (const Entry& entry : read.held.history) {
            again.append(entry);
        }
        QCOMPARE(again.head(), examined_.ledger.head());
    }

    void aRunKeepsItsTraceAndSentencesThatThisReleaseLacks() {
        const Analysis analysis = analyse(examined_, samplePrints.known);
        for (const Method method : {Method::Guided, Method::Classic}) {
            Comparison made = comparePrints(analysis, analysis.marks, analysis, analysis.marks,
                                            {.method = method, .classic = {.iterations = 50}, .recordTrace = true});
            made.warnings = {{"An old warning about %1.", {"this"}}};
            StoredCase stored = examined_;
            const MarkedPrint marked = markedPrint(stored.held, samplePrints.known);
            act(stored, "Compare", {KeepRun{keepRun(samplePrints, marked, marked, made)}});
            QFile::remove(path_);
            CaseFile::create(path_, stored.ledger);

            const Comparison kept = wholeComparison(*latestRun(readCase(path_).held, samplePrints));
            QVERIFY(kept.match.trace && kept.match.trace->steps.size() > 1);
            QVERIFY(kept.match == made.match && kept.options == made.options && kept.placement == made.placement);
            QCOMPARE(kept.warnings.at(0).english(), "An old warning about this.");
        }
    }

    void anAlterationIsNamedAndSurvivesCopying_data() {
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("named");
        QTest::newRow("text") << "UPDATE history SET entry = replace(entry, 'glass', 'paper') WHERE number = 6"
                              << "Entry 6 ";
        QTest::newRow("nonsense") << "UPDATE history SET entry = '{' WHERE number = 2" << "Entry 2 ";
        QTest::newRow("hash") << "UPDATE history SET hash = '0' WHERE number = 3" << "Entry 3 ";
        QTest::newRow("gap") << "DELETE FROM history WHERE number = 7" << "before entry 8";
        QTest::newRow("end") << "DELETE FROM history WHERE number > 9" << "end with entry 9";
        QTest::newRow("longer") << "UPDATE files SET bytes = bytes || x'00' WHERE path LIKE '%mark.png'"
                                << "synthetic-mark.png has been altered";
        QTest::newRow("no image") << "UPDATE files SET bytes = x'01' WHERE path LIKE '%mark.png'"
                                  << "synthetic-mark.png has been altered";
        QTest::newRow("missing") << "DELETE FROM files WHERE path LIKE '%_2.png'" << "synthetic_2.png is missing";
    }

    void anAlterationIsNamedAndSurvivesCopying() {
        QFETCH(const QString, statement);
        QFETCH(const QString, named);
        alterCase(path_, statement);
        StoredCase read = readCase(path_);
        QVERIFY(!read.alterations.empty());
        const std::string first = read.alterations[0].english();
        QVERIFY2(QString::fromStdString(first).contains(named), first.c_str());

        act(read, "Go on", {NoteAlterations{read.alterations}});
        CaseFile::create(path_ + "2", read.ledger);
        QCOMPARE(readCase(path_ + "2").alterations.at(0).english(), first);
    }

    void aSecondWriterIsRefusedButAReaderIsNot() {
        std::optional<CaseFile> first(path_);
        QVERIFY(refusalOf([&] { CaseFile{path_}; }).contains("open in another"));
        QCOMPARE(refusalOfReading(), "");
        first.reset();
        CaseFile second(path_);
        second.resume(examined_.ledger);
        alterCase(path_, "UPDATE state SET head = 'other'");
        QVERIFY(refusalOf([&] { second.write(examined_.ledger); }).contains("Another program has changed"));
        QFile::remove(path_);
        QVERIFY(refusalOf([&] { second.write(examined_.ledger); }).contains("moved"));
        QVERIFY(!QFile::exists(path_));
    }

    void aFileOfSeveralPartsComesBackWhole() {
        Bytes bytes((std::size_t{64} << 20U) + 3, 7);
        bytes.back() = 9;
        StoredCase stored;
        act(stored, "Verification",
            {ReceiveVerification{std::make_shared<const Verification>(
                Verification{.package = std::make_shared<const SourceFile>(SourceFile{"large", bytes})})}});
        CaseFile::create(path_ + "2", stored.ledger);
        const StoredCase read = readCase(path_ + "2");
        QVERIFY(read.alterations.empty() && read.held.examination.verifications.at(0).value->package->bytes == bytes);
    }

    void aCaseNeverReplacesAFile() {
        QVERIFY(refusalOf([&] { CaseFile::create(path_, {}); }).contains("exists"));
        QCOMPARE(readCase(path_).ledger.head(), examined_.ledger.head());
    }

    void aFullDiskHarmsNothingAndTheNextWriteCatchesUp() {
        CaseFile file(path_);
        StoredCase stored = readCase(path_);
        file.resume(stored.ledger);
        act(stored, "Notes", {SetNotes{PrintId{1}, {.remarks = std::string(100'000, 'x')}}});
        {
            rlimit before{};
            getrlimit(RLIMIT_FSIZE, &before);
            const rlimit full{static_cast<rlim_t>(QFileInfo(path_).size()), before.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
            const QString appending = refusalOf([&] { file.write(stored.ledger); });
            const QString creating = refusalOf([&] { CaseFile::create(path_ + "2", stored.ledger); });
            setrlimit(RLIMIT_FSIZE, &before);
            std::signal(SIGXFSZ, handler);
            QVERIFY2(appending.contains("disk is full") && creating.contains("disk is full"), qPrintable(appending));
        }
        QCOMPARE(readCase(path_).ledger.head(), examined_.ledger.head());
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files), QStringList{"test.ridgecase"});
        file.write(stored.ledger);
        QCOMPARE(readCase(path_).ledger.head(), stored.ledger.head());
    }

    void aReadOnlyFolderCanBeReadButNotWritten() {
        using enum QFile::Permission;
        QFile::setPermissions(path_, ReadOwner | WriteOwner | ReadGroup | WriteGroup | ReadOther | WriteOther);
        QFile::setPermissions(folder_->path(), ReadOwner | ExeOwner | ExeGroup | ExeOther);
        // Permissions do not bind the superuser.
        constexpr uid_t nobody = 65534;
        const bool superuser = getuid() == 0;
        const auto restore = qScopeGuard([&] {
            std::ignore = superuser ? setresuid(0, 0, 0) : 0;
            QFile::setPermissions(folder_->path(), ReadOwner | WriteOwner | ExeOwner);
        });
        QVERIFY(!superuser || setresuid(nobody, nobody, 0) == 0);

        QVERIFY(!isWritableCase(path_));
        StoredCase stored = readCase(path_);
        CaseFile file(path_);
        file.resume(stored.ledger);
        act(stored, "Seen", {SeeKnown{}});
        QVERIFY(refusalOf([&] { file.write(stored.ledger); }).contains("read-only"));
        QVERIFY(refusalOf([&] { CaseFile::create(path_ + "2", stored.ledger); }).contains("Permission denied"));
        QCOMPARE(readCase(path_).ledger.head(), examined_.ledger.head());
    }

    void otherFilesAreRefusedAndLeftAlone() {
        const Bytes whole = readFile(path_)->bytes;
        alterCase(path_, "PRAGMA user_version = 2");
        QVERIFY(refusalOfReading().contains("newer Ridgemark"));
        alterCase(path_, "PRAGMA application_id = 1");
        QVERIFY(refusalOfReading().contains("not a Ridgemark case"));
        for (const Bytes& bytes : {Bytes(), Bytes(5000, 'a'), Bytes(whole.begin(), whole.begin() + 20'000)}) {
            writeFile(path_, bytes);
            QVERIFY2(refusalOfReading().contains("damaged"), qPrintable(refusalOfReading()));
            QVERIFY(readFile(path_)->bytes == bytes);
        }
    }

    void damageAnywhereIsNoticedOrHarmless() {
        const Bytes whole = readFile(path_)->bytes;
        Random random(4);
        for (int trial = 0; trial < 60; ++trial) {
            Bytes damaged = whole;
            damaged[random.index(damaged.size())] ^= 1U << random.index(8);
            writeFile(path_, damaged);
            StoredCase read;
            if (refusalOf([&] { read = readCase(path_); }).isEmpty() && read.alterations.empty()) {
                QCOMPARE(read.ledger.head(), examined_.ledger.head());
                QVERIFY(read.held.casework.pairs == examined_.held.casework.pairs);
            }
        }
    }
};

RIDGEMARK_TEST(CaseFileTest)

} // namespace ridgemark

#include "case_file_test.moc"
