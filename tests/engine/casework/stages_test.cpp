#include "engine/casework/examination/stages.h"
#include "tests/support/refusal.h"
#include "tests/support/sample_case.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>

namespace ridgemark {

using namespace testing;

class StagesTest : public QObject {
    Q_OBJECT

    StoredCase examined_;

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

    void aPairedOrNotedMinutiaThatChangesAfterTheConclusionIsToldOf() {
        const PrintId id = samplePrints.known;
        const MarkId paired = examined_.held.casework.pairs.begin()->first.knownMark;
        Correction<Minutia> correction = examined_.held.casework.prints.at(id).corrections.minutiae.at(paired);
        const auto editsAfter = [&](const CorrectMinutia& edit) {
            StoredCase stored = examined_;
            act(stored, "Edit", {edit});
            return editsSinceConclusion(stored.held, samplePrints).size();
        };
        correction.corrected->confidence = Confidence::Red;
        QCOMPARE(editsAfter({id, paired, correction}), 0);
        correction.corrected->position.x += 5;
        QCOMPARE(editsAfter({id, paired, correction}), 1);
        QCOMPARE(editsAfter({id, examined_.held.casework.prints.at(id).corrections.unusedId(), correction}), 0);
        const MarkId noted = examined_.held.examination.unpaired.begin()->first.mark;
        QCOMPARE(editsAfter({samplePrints.questioned, noted, Correction<Minutia>{}}), 1);
    }

    void aDecidedPrintCannotBeWalkedToAnotherPlace() {
        const auto strip = [](double left, double right) {
            return Polygon{{left, 0}, {right, 0}, {right, 199}, {left, 199}};
        };
        for (const PrintId id : {samplePrints.questioned, samplePrints.known}) {
            StoredCase stored = freshCase();
            const auto setRegion = [&](const Polygon& region) {
                Print print = stored.held.casework.prints.at(id).print;
                print.region = region;
                act(stored, "Region", {ChangePrint{id, print}});
            };
            setRegion(strip(120, 199));
            setRegion(strip(0, 80));
            QVERIFY(!leavesDecidedPlace(stored.held, id, strip(120, 199)));
            act(stored, "Details", {SetDetails{}});
            act(stored, "Finish", changesToFinishAnalysis(stored.held, samplePrints.questioned, PrintValue::None));
            act(stored, "Conclude", {changeToConclude(stored.held, {samplePrints, Opinion::Exclusion})});
            QVERIFY(!leavesDecidedPlace(stored.held, id, strip(0, 199)));
            setRegion(strip(0, 199));
            QVERIFY(leavesDecidedPlace(stored.held, id, strip(120, 199)));
            QVERIFY(!leavesDecidedPlace(stored.held, id, strip(10, 90)));
        }
    }
};

RIDGEMARK_TEST(StagesTest)

} // namespace ridgemark

#include "stages_test.moc"
