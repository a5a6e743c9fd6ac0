#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/wording.h"
#include "engine/casework/storage/blind_package.h"
#include "engine/casework/storage/case_file.h"
#include "engine/formats/byte_cursor.h"
#include "engine/formats/open_print.h"
#include "engine/io/files.h"
#include "tests/support/real_data.h"
#include "tests/support/refusal.h"
#include "tests/support/sample_case.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

namespace ridgemark {

using namespace testing;

class StagesTest : public QObject {
    Q_OBJECT

    StoredCase examined_;
    QTemporaryDir folder_;

    /// The same prints before any work.
    [[nodiscard]] StoredCase freshCase() const {
        StoredCase stored;
        for (const auto& [id, print] : examined_.held.casework.prints) {
            act(stored, "Open", {PutPrint{id, CasePrint{print.role, {print.print.image}}}});
            analyse(stored, id);
        }
        return stored;
    }

private slots:
    void initTestCase() { examined_ = examinedCase(); }

    void knownsAreHiddenUntilTheAnalysisIsFinished() {
        const PrintId id = samplePrints.questioned;
        StoredCase stored = freshCase();
        QVERIFY(!knownsHidden(stored.held, id));
        act(stored, "Seen", {SeeKnown{samplePrints.known}});
        act(stored, "Details", {SetDetails{}});
        QVERIFY(knownsHidden(stored.held, id) && knownsHidden(stored.held, {}));
        const Marks before = markedPrint(stored.held, id).marks;
        act(stored, "Finish", changesToFinishAnalysis(stored.held, id, PrintValue::ForExclusionOnly));
        QVERIFY(!knownsHidden(stored.held, id));
        QVERIFY(snapshotOf(stored.held, id)->knownSeen && !snapshotOf(examined_.held, id)->knownSeen);
        QVERIFY(snapshotOf(stored.held, id)->marked.marks == before && markedPrint(stored.held, id).marks == before);
        QVERIFY(refusalOf([&] {
                    std::ignore = changesToFinishAnalysis(stored.held, id, PrintValue::None);
                }).contains("already"));
    }

    void laterMarksAreOrangeAndAnotherAnalysisChangesNone() {
        const PrintId id = samplePrints.questioned;
        StoredCase stored = examined_;
        const Snapshot snapshot = *snapshotOf(stored.held, id);
        Print turned = snapshot.marked.print;
        turned.adjustments = {Rotate{1}};
        act(stored, "Adjust", {ChangePrint{id, turned}});
        analyse(stored, id);
        Minutia moved = snapshot.marked.marks.minutiae[0];
        moved.position.x += 3;
        const Minutia& deleted = snapshot.marked.marks.minutiae[1];
        act(stored, "Edit",
            {CorrectMinutia{id, moved.id, Correction<Minutia>{{}, moved}},
             CorrectMinutia{id, deleted.id, Correction<Minutia>{deleted}}});

        const Marks marks = markedPrint(stored.held, id).marks;
        const ChangesSinceAnalysis changes = changesSince(snapshot, marks);
        QCOMPARE(changes.added.size(), 1U);
        QCOMPARE(changes.added[0].confidence, Confidence::Orange);
        QCOMPARE(std::ranges::count(marks.minutiae, Confidence::Orange, &Minutia::confidence), 1);
        QVERIFY(changes.moved.size() == 1 && changes.moved[0].second == moved);
        QVERIFY(changes.deleted == std::vector{deleted});
    }

    void aColleaguesEditsDoNotBearTheExaminersName() {
        QCOMPARE(authorOf(examined_.held, {}).name, "");
        Case held = examined_.held;
        const std::vector<Change> changes{SetDetails{{.examiner = "Colleague"}}};
        applyEntry(held, nextEntry(held, authorOf(held, changes), "Details", changes));
        QCOMPARE(held.history.back().author.name, "Colleague");
        QCOMPARE(authorOf(held, {}).name, "Colleague");
    }

    void aConclusionNeedsAnAnalysisAndSometimesAReason() {
        StoredCase stored = freshCase();
        const auto conclude = [&](Opinion opinion, const char* reason) {
            return refusalOf(
                [&] { act(stored, "Conclude", {changeToConclude(stored.held, {samplePrints, opinion, reason})}); });
        };
        act(stored, "Details", {SetDetails{}});
        QVERIFY(conclude(Opinion::Exclusion, "").contains("Finish the analysis"));
        act(stored, "Finish", changesToFinishAnalysis(stored.held, samplePrints.questioned, PrintValue::None));
        QVERIFY(conclude(Opinion::SupportForSame, "").contains("scale"));
        QVERIFY(conclude(Opinion::Inconclusive, " \n").contains("reason"));
        QCOMPARE(conclude(Opinion::Exclusion, ""), "");
        QVERIFY(conclude(Opinion::Identification, "").contains("amendment"));
        QCOMPARE(conclude(Opinion::Identification, "Turned"), "");
        QCOMPARE(conclusionsOn(stored.held, samplePrints).front().value.opinion, Opinion::Exclusion);
    }

    void thePackagesBytesHoldNothingOfTheFirstExaminersWork() {
        const QString path = folder_.filePath("blind.ridgecase");
        std::ignore = writeBlindPackage(examined_.held, path);
        const auto package = readFile(path);
        const std::string_view bytes = textOf(package->bytes);
        QByteArray work;
        for (const LedgerRow& row : examined_.ledger.rows) {
            work += row.entry;
            QVERIFY(bytes.find(row.hash.toStdString()) == std::string_view::npos);
        }
        for (const char* trace : {"SECRET", "tester", "30.125", "3.25", "position", "levels", "rotate", "score",
                                  "opinion", "decidePair", "forIdentification", "\"trace\""}) {
            QVERIFY2(work.contains(trace) && bytes.find(trace) == std::string_view::npos, trace);
        }

        const StoredCase read = readCase(path);
        QVERIFY(read.alterations.empty() && read.held.history.size() == 1 && read.ledger.files.size() == 2);
        QVERIFY(knownsHidden(read.held, samplePrints.questioned));
        for (const auto& [id, print] : examined_.held.casework.prints) {
            const Print& blind = read.held.casework.prints.at(id).print;
            QVERIFY(blind.image->file->bytes == print.print.image->file->bytes && blind.scale == print.print.scale);
        }
    }

    void marksInsideAnOriginalStayOutOfThePackage() {
        REQUIRE_REAL_DATA();
        StoredCase stored;
        const Print print = openPrint(realData("samples/ansi-nist/type9-13.an2k"));
        act(stored, "Open", {PutPrint{PrintId{1}, CasePrint{Role::Questioned, print}}});
        std::ignore = writeBlindPackage(stored.held, folder_.filePath("marked.ridgecase"));
        const Print blind = markedPrint(readCase(folder_.filePath("marked.ridgecase")).held, PrintId{1}).print;
        QCOMPARE(blind.image->encoding.format, "PNG");
        QCOMPARE(blind.image->pixels.size(), print.image->pixels.size());
    }

    void aDisagreementIsKeptEvenAfterAnAmendment() {
        StoredCase stored = examined_;
        verifyBlindly(stored, folder_.filePath("out.ridgecase"), Opinion::Inconclusive);
        CaseFile::create(folder_.filePath("back.ridgecase"), stored.ledger);
        stored = readCase(folder_.filePath("back.ridgecase"));
        const Verification& verification = *stored.held.examination.verifications.at(0).value;
        QCOMPARE(verification.examiner, "Test verifier");
        QVERIFY(verification.package->bytes == readFile(folder_.filePath("out.ridgecase"))->bytes);
        QCOMPARE(describeAgreement(stored.held, verification, samplePrints), "The conclusions differ.");
        act(stored, "Amend", {changeToConclude(stored.held, {samplePrints, Opinion::Inconclusive, "Consulted"})});
        QVERIFY(describeAgreement(stored.held, verification, samplePrints).contains("differed"));
    }

    void onlyAnIntactWorkedPackageOfThisCaseComesBack() {
        StoredCase stored = examined_;
        const QString path = folder_.filePath("untouched.ridgecase");
        const auto refusal = [&] { return refusalOf([&] { std::ignore = readVerification(stored.held, path); }); };
        const Change sent = writeBlindPackage(stored.held, path);
        QVERIFY(refusal().contains("made from this case"));
        act(stored, "Send", {sent});
        QVERIFY(refusal().contains("not yet finished"));
        alterCase(path, "UPDATE history SET entry = replace(entry, '501.5', '600')");
        QVERIFY(refusal().contains("altered"));
    }
};

RIDGEMARK_TEST(StagesTest)

} // namespace ridgemark

#include "stages_test.moc"
