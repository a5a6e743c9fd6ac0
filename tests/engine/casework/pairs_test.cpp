#include "engine/casework/pairs.h"
#include "engine/core/random.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

namespace ridgemark {

class PairsTest : public QObject {
    Q_OBJECT

private slots:
    void heldPairsStayOneToOneAndUniquelyNumbered() {
        const PrintPair prints{PrintId{1}, PrintId{2}};
        Random random(3);
        const auto anyMark = [&] { return MarkId{static_cast<std::uint32_t>(random.index(6))}; };
        Casework casework;
        const auto apply = [&](const std::vector<Edit>& edits) {
            for (const Edit& edit : edits) {
                applyEdit(casework, edit);
            }
        };
        for (int step = 0; step < 300; ++step) {
            const MarkPair marks{anyMark(), anyMark()};
            apply(editsToPair(casework, prints, marks, PairVerdict::Made));
            const int number = 1 + static_cast<int>(random.index(8));
            apply(editsToRenumber(casework, prints, marks, number));
            QCOMPARE(casework.pairs.at(pairKey(prints, marks)).number, number);
            const MarkId gone = anyMark();
            apply(editsToUnpair(casework, prints.known, gone));

            std::set<MarkId> questioned;
            std::set<MarkId> known{gone};
            int last = 0;
            for (const DecidedPair& pair : decidedPairs(casework, prints)) {
                QVERIFY(questioned.insert(pair.marks.questioned).second && known.insert(pair.marks.known).second);
                QVERIFY(std::exchange(last, pair.decision.number) < pair.decision.number);
            }
        }
        QVERIFY(decidedPairs(casework, {PrintId{1}, PrintId{3}}).empty());
        apply(editsToUnpair(casework, prints.questioned));
        QVERIFY(casework.pairs.empty());
    }
};

RIDGEMARK_TEST(PairsTest)

} // namespace ridgemark

#include "pairs_test.moc"
