#include "engine/casework/examination/stages.h"
#include "engine/casework/storage/case_file.h"
#include "engine/casework/storage/packed_trace.h"
#include "engine/formats/open_print.h"
#include "engine/workflows/transform_print.h"
#include "tests/support/sample_case.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

namespace ridgemark {

using namespace testing;

class FrozenCaseTest : public QObject {
    Q_OBJECT

private slots:
    void freeze() {
        QTemporaryDir folder;
        StoredCase stored = examinedCase();
        verifyBlindly(stored, folder.filePath("blind.ridgecase"), Opinion::SupportForSame);
        const Print blank = makePrint(cv::Mat1b(100, 100, 200), "blank.png", 500);
        const KnownTransform transform = KnownTransform::affine2();
        act(stored, "Open Print", {PutPrint{PrintId{3}, CasePrint{Role::Known, blank}}});
        act(stored, "Make Transformed Print",
            {PutPrint{
                PrintId{4},
                CasePrint{Role::Known, transformPrint(blank, {}, transform), {}, Derivation{PrintId{3}, transform}}}});
        const Analysis a = analysePrint(stored.held.casework.prints.at(PrintId{1}).print);
        const Analysis b = analyse(stored, PrintId{4});
        act(stored, "Compare",
            {KeepRun{keepRun({PrintId{1}, PrintId{4}}, markedPrint(stored.held, PrintId{1}),
                             markedPrint(stored.held, PrintId{4}),
                             comparePrints(a, a.marks, b, b.marks, {.guided = {{{MarkId{1}, MarkId{2}}}, true}}))}});
        act(stored, "Remove Print", {PutPrint{PrintId{3}}}, EntryKind::Redo);
        QFile::remove("/tmp/cs/format-1.ridgecase");
        CaseFile::create("/tmp/cs/format-1.ridgecase", stored.ledger);
        for (PrintId id : {PrintId{1}, PrintId{2}}) {
            auto m = markedPrint(stored.held, id);
            qInfo("%zu %.17g %.17g %.17g", m.marks.minutiae.size(), m.marks.minutiae.back().position.x,
                  m.marks.minutiae.back().position.y, m.marks.minutiae.back().angle);
        }
        for (auto& r : stored.held.runs) {
            auto c = wholeComparison(*r.value);
            qInfo("%.17g %zu %d", c.match.score, c.match.pairs.size(), c.placement.has_value());
            if (c.match.trace) {
                qInfo("%zu %zu %.17g", c.match.trace->steps.size(), c.match.trace->resultStep,
                      c.match.trace->statesAt(c.match.trace->resultStep)[0].known.x);
            }
        }
        qInfo("%zu %zu %s %g", stored.held.history.size(), stored.held.casework.pairs.size(),
              stored.ledger.head().constData(), cv::sum(markedPrint(stored.held, PrintId{1}).print.image->pixels)[0]);
    }
};

RIDGEMARK_TEST(FrozenCaseTest)

} // namespace ridgemark

#include "frozen_case_test.moc"
