#include "engine/core/error.h"
#include "tests/support/test_registry.h"
#include "ui/jobs/job_runner.h"

#include <QSemaphore>
#include <QTest>

#include <thread>

namespace ridgemark {

class JobRunnerTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheNewestJobOfAKeyIsDelivered() {
        QSemaphore finished;
        JobRunner jobs;
        std::vector<int> delivered;
        for (const int value : {1, 2, 3}) {
            const auto work = [&finished, value](const Progress&) {
                finished.release();
                return value;
            };
            jobs.run({"key", "Counting"}, work, [&](int result) { delivered.push_back(result); });
            finished.acquire();
        }
        QTRY_VERIFY(!jobs.busy());
        QCOMPARE(delivered, std::vector{3});
    }

    void anErrorArrivesWithItsFileAndCause() {
        JobRunner jobs;
        QString cause;
        jobs.run(
            {"key", "Reading", [&](const QString& text) { cause = text; }},
            [](const Progress&) -> int { throw Error(ErrorKind::File, {"It is torn."}, "card.tif"); }, [](int) {});
        QTRY_VERIFY(cause.contains("card.tif") && cause.contains("It is torn."));
    }

    void closingStopsWorkThatWouldNeverEnd() {
        QSemaphore started;
        bool delivered = false;
        {
            JobRunner jobs;
            const auto endless = [&started](const Progress& progress) -> int {
                started.release();
                while (true) {
                    progress.reach(0.5);
                    std::this_thread::yield();
                }
            };
            jobs.run({"key", "Waiting"}, endless, [&](int) { delivered = true; });
            started.acquire();
            QTRY_COMPARE(jobs.progress(), 0.5);
        }
        QCoreApplication::processEvents();
        QVERIFY(!delivered);
    }
};

RIDGEMARK_TEST(JobRunnerTest)

} // namespace ridgemark

#include "job_runner_test.moc"
