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

namespace ridgemark {

using namespace testing;

class BlindPackageTest : public QObject {
    Q_OBJECT

    StoredCase examined_;
    QTemporaryDir folder_;

    [[nodiscard]] QString packagePath() const { return folder_.filePath(QTest::currentTestFunction()); }

    /// The verifier's work, after a finished analysis, and its return. Gives the outcome for the sample's prints.
    QString workAndBringBack(StoredCase& stored, const std::function<void(StoredCase&)>& work) const {
        {
            CaseFile file(packagePath());
            StoredCase package = readCase(packagePath());
            file.resume(package.ledger);
            if (snapshotOf(package.held, samplePrints.questioned) == nullptr) {
                act(package, "Finish",
                    changesToFinishAnalysis(package.held, samplePrints.questioned, PrintValue::ForIdentification));
            }
            work(package);
            file.write(package.ledger);
        }
        act(stored, "Verification", {readVerification(stored.held, packagePath())});
        return describeAgreement(stored.held, *stored.held.examination.verifications.back().value, samplePrints);
    }

    static void conclude(StoredCase& stored, Opinion opinion, PrintId known = samplePrints.known) {
        act(stored, "Conclude", {changeToConclude(stored.held, {{samplePrints.questioned, known}, opinion, "Why"})});
    }

    static void pairAt(StoredCase& stored, Point questioned, Point known) {
        const MarkId mark = Corrections().unusedId();
        act(stored, "Pair",
            {CorrectMinutia{samplePrints.questioned, mark, Correction<Minutia>{{}, Minutia{mark, questioned}}},
             CorrectMinutia{samplePrints.known, mark, Correction<Minutia>{{}, Minutia{mark, known}}},
             DecidePair{{samplePrints, mark, mark}, PairDecision{.number = 1}}});
    }

    /// The sample's mark, with its analysis finished, and this known print.
    [[nodiscard]] StoredCase caseWith(const Print& known) const {
        StoredCase stored;
        const Print mark{.image = examined_.held.casework.prints.at(samplePrints.questioned).print.image};
        act(stored, "Open",
            {SetDetails{}, PutPrint{samplePrints.questioned, CasePrint{Role::Questioned, mark}},
             PutPrint{samplePrints.known, CasePrint{Role::Known, known}}});
        act(stored, "Finish",
            changesToFinishAnalysis(stored.held, samplePrints.questioned, PrintValue::ForIdentification));
        return stored;
    }

private slots:
    void initTestCase() { examined_ = examinedCase(); }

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

    void aCardGoesOnceAndLeavesNoGapInTheNumbers() {
        StoredCase stored = examined_;
        const CasePrint card = stored.held.casework.prints.at(samplePrints.known);
        const Print other = makePrint(cv::Mat1b(99, 99, 128), "other.png", workingPpi);
        act(stored, "Open",
            {PutPrint{PrintId{3}, card}, SetNotes{PrintId{3}, {.item = "Card 7"}},
             PutPrint{PrintId{7}, CasePrint{Role::Known, other}}});
        std::ignore = writeBlindPackage(stored.held, packagePath());
        const Case package = readCase(packagePath()).held;
        QCOMPARE(package.casework.prints.size(), 3);
        QCOMPARE(notesOf(package, samplePrints.known).item, "Card 7");
        QCOMPARE(package.casework.prints.at(PrintId{3}).print.image->file->path, "K3.png");
    }

    void everyFingerOfATenPrintFileGoesAndAnyCanComeBack() {
        REQUIRE_REAL_DATA();
        Print finger = openPrint(realData("samples/ansi-nist/type-4-14-slaps.an2"), 1);
        finger.scale = Scale{501, ScaleSource::Set};
        StoredCase stored = caseWith(finger);
        conclude(stored, Opinion::Identification);
        act(stored, "Send", {writeBlindPackage(stored.held, packagePath())});
        const Case package = readCase(packagePath()).held;
        QCOMPARE(package.casework.prints.size(), 1 + listImages(*finger.image->file).size());
        QVERIFY(package.casework.prints.at(PrintId{2}).print.scale == finger.scale);
        QCOMPARE(package.casework.prints.at(PrintId{3}).print.label, "K2"); // Its file's, so the window omits it.

        const QString outcome = workAndBringBack(stored, [](StoredCase& theirs) {
            conclude(theirs, Opinion::Identification, PrintId{2});
            conclude(theirs, Opinion::Identification, PrintId{3});
        });
        QVERIFY2(outcome.startsWith("The conclusions agree. The verifier concluded on Q1 with another print (type-4-"),
                 qPrintable(outcome));
    }

    void anIdentificationToAPrintThatWasRemovedStillComesBack() {
        StoredCase stored = examined_;
        const Print other = makePrint(cv::Mat1b(99, 99, 128), "other.png", workingPpi);
        act(stored, "Open", {PutPrint{PrintId{3}, CasePrint{Role::Known, other}}});
        analyse(stored, PrintId{3});
        act(stored, "Send", {writeBlindPackage(stored.held, packagePath())});
        act(stored, "Remove", {PutPrint{PrintId{3}}});
        QCOMPARE(workAndBringBack(stored,
                                  [](StoredCase& theirs) {
                                      conclude(theirs, Opinion::Identification);
                                      conclude(theirs, Opinion::Identification, PrintId{3});
                                  }),
                 "The conclusions agree. The verifier concluded on Q1 with K3: Identification.");
    }

    void withoutRegionsThePairsShowWhetherOneFingerIsMeant() {
        for (const auto& [verifiersX, wanted] : {std::pair(260, "agree."), std::pair(660, "different places.")}) {
            StoredCase stored = caseWith(makePrint(cv::Mat1b(400, 800, 128), "card.png", workingPpi));
            pairAt(stored, {20, 100}, {100, 200});
            conclude(stored, Opinion::Identification);
            QFile::remove(packagePath());
            act(stored, "Send", {writeBlindPackage(stored.held, packagePath())});
            const QString outcome = workAndBringBack(stored, [x = verifiersX](StoredCase& theirs) {
                pairAt(theirs, {180, 100}, Point(x, 200));
                conclude(theirs, Opinion::Identification);
            });
            QVERIFY2(outcome.endsWith(wanted), qPrintable(outcome));
        }
    }

    void aSecondReturnIsNotBlind() {
        for (const bool examinerAmends : {true, false}) {
            StoredCase stored = examined_;
            QFile::remove(packagePath());
            act(stored, "Send", {writeBlindPackage(stored.held, packagePath())});
            workAndBringBack(stored, [](StoredCase& theirs) { conclude(theirs, Opinion::Exclusion); });
            QVERIFY(refusalOf([&] { std::ignore = readVerification(stored.held, packagePath()); }).contains("already"));
            if (examinerAmends) {
                conclude(stored, Opinion::Exclusion);
            }
            const QString outcome = workAndBringBack(stored, [examinerAmends](StoredCase& theirs) {
                conclude(theirs, examinerAmends ? Opinion::Exclusion : Opinion::Identification);
            });
            QVERIFY2(outcome.endsWith(examinerAmends ? "examiner's amendment." : "first came back."),
                     qPrintable(outcome));
        }
    }
};

RIDGEMARK_TEST(BlindPackageTest)

} // namespace ridgemark

#include "blind_package_test.moc"
