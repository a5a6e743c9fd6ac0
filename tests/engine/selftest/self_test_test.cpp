#include "engine/selftest/self_test.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <hwy/targets.h>

#include <cmath>

namespace ridgemark {

class SelfTestTest : public QObject {
    Q_OBJECT

private slots:
    void everyCheckPassesWithEveryInstructionSet() {
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::GetChosenTarget().Update(target);
            const SelfTestRecord record = runSelfTest(allChecks());
            hwy::GetChosenTarget().DeInit();
            QVERIFY2(record.failures() == 0, qPrintable(hwy::TargetName(target) + textOf(record)));
        }
    }

    void wrongMissingAndThrownAnswersFailAndTheRestGoOn() {
        const SelfTestRecord record =
            runSelfTest({{"low", {"Low"}, {1, 2}, [] { return 0.99; }},
                         {"high", {"High"}, {.most = 2}, [] { return 2.01; }},
                         {"nan", {"No number"}, {}, [] { return std::nan(""); }},
                         {"throws", {"Throws"}, {}, []() -> double { throw std::runtime_error("the cause"); }},
                         {"right", {"Right"}, {2, 2}, [] { return 2.0; }}});
        QCOMPARE(record.failures(), 4U);
        QVERIFY(record.outcomes.back().passed());
        const QString text = textOf(record);
        QCOMPARE(text.count("FAILED"), 4);
        QVERIFY(text.contains("failed: 4 of 5") && text.contains("the cause"));
    }
};

RIDGEMARK_TEST(SelfTestTest)

} // namespace ridgemark

#include "self_test_test.moc"
