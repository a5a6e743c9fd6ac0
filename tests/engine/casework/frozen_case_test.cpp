#include "engine/casework/examination/stages.h"
#include "engine/casework/examination/verification.h"
#include "engine/casework/storage/packed_trace.h"
#include "engine/casework/storage/stored_case.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace ridgemark {

/// The file was written by release 0.1.0, from synthetic prints. It must never be made again, nor these values changed.
class FrozenCaseTest : public QObject {
    Q_OBJECT

    static constexpr PrintPair prints{PrintId{1}, PrintId{2}};

    StoredCase stored_;

private slots:
    void initTestCase() { stored_ = readCase(QFINDTESTDATA("tests/engine/casework/format-1.ridgecase")); }

    void itIsIntactAndNoFieldIsLost() {
        QVERIFY(stored_.alterations.empty());
        QCOMPARE(stored_.held.history.size(), 35U);
        Ledger again;
        for (const Entry& entry : stored_.held.history) {
            again.append(entry);
        }
        QCOMPARE(again.head(), "022d722e898ea202fbc9fcbb7658d7e70a70732ded6f968e14eea91fa6bdd2db");
    }

    void printsAndMarksAreAsTheyWereLeft() {
        const MarkedPrint questioned = markedPrint(stored_.held, prints.questioned);
        QCOMPARE(questioned.print.image->pixels.size(), cv::Size(200, 200));
        QVERIFY(questioned.scale == (Scale{501.5, ScaleSource::Measured}));
        QVERIFY(questioned.print.adjustments.at(1) == Adjustment(Levels{0.05, 0.95, 1.1}));
        QCOMPARE(questioned.print.region.at(0), Point(3.25, 4));
        QCOMPARE(questioned.marks.minutiae.size(), 16U);
        QCOMPARE(questioned.marks.minutiae.back().confidence, Confidence::Orange);

        const MarkedPrint known = markedPrint(stored_.held, prints.known);
        QCOMPARE(known.marks.minutiae.size(), 16U);
        QCOMPARE(known.marks.minutiae.back().position, Point(115, 179));
        QCOMPARE(known.marks.minutiae.back().angle, 0.46364760900080609);
        QCOMPARE(stored_.held.casework.pairs.size(), 10U);
        QVERIFY(!stored_.held.casework.prints.contains(PrintId{3}));
        QCOMPARE(stored_.held.casework.prints.at(PrintId{4}).derivation->transform.scale, 1.05);
    }

    void runsKeepTheirResultsAndTraces() {
        const Comparison classic = wholeComparison(*stored_.held.runs.at(0).value);
        QVERIFY(classic.options.method == Method::Classic && classic.options.classic.seed == ~std::uint64_t{0});
        QCOMPARE(classic.match.score, 0.54388029458771614);
        QCOMPARE(classic.match.trace->statesAt(3).at(0).known.x, 39.626806300927313);

        const Comparison guided = wholeComparison(*stored_.held.runs.at(1).value);
        QCOMPARE(guided.match.score, 107.69680023193359);
        QVERIFY(guided.match.pairs.size() == 10 && guided.placement && guided.match.trace->resultStep == 297);
        QCOMPARE(guided.match.trace->statesAt(297).at(0).known.x, 148.70649719238281);
        QVERIFY(stored_.held.runs.at(2).value->comparison.cannotAssess->english().find("blank") != std::string::npos);
    }

    void theExaminationIsWhole() {
        const Examination& examination = stored_.held.examination;
        QCOMPARE(examination.details->laboratory, "Εργαστήριο");
        const Snapshot& snapshot = *snapshotOf(stored_.held, prints.questioned);
        QVERIFY(snapshot.value == PrintValue::ForIdentification && !snapshot.knownSeen);
        QCOMPARE(snapshot.notes.substrate, "SECRET glass");
        QCOMPARE(examination.unpaired.begin()->second, Unpaired::OutsideArea);
        QCOMPARE(examination.conclusions.at(0).value.opinion, Opinion::Inconclusive);
        QCOMPARE(examination.conclusions.at(1).value.opinion, Opinion::Identification);
        QCOMPARE(conclusionOf(*examination.verifications.at(0).value, prints)->opinion, Opinion::SupportForSame);
    }
};

RIDGEMARK_TEST(FrozenCaseTest)

} // namespace ridgemark

#include "frozen_case_test.moc"
