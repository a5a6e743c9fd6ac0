#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"

#include <QTest>

namespace ridgemark {

class LiveComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void theResultFollowsEditsOnlyWhileItIsOn() {
        const testing::WindowDriver driver;
        const Comparer& comparer = driver.workbench.comparer;
        driver.openPair();
        driver.press("Ctrl+Shift+R");
        QTRY_VERIFY(comparer.run());
        const Match first = comparer.run()->comparison.match;

        driver.click(first.pairs.front().questioned);
        driver.press(Qt::Key_Delete);
        QTRY_VERIFY(!comparer.stale());
        QCOMPARE(comparer.run()->comparison.match.pairs.size(), first.pairs.size() - 1);
        driver.waitForJobs();
        QVERIFY(!comparer.comparing());

        driver.press("Ctrl+Shift+R");
        driver.press("Ctrl+Z");
        driver.waitForJobs();
        QVERIFY(comparer.stale());
    }
};

RIDGEMARK_TEST(LiveComparisonTest)

} // namespace ridgemark

#include "live_comparison_test.moc"
