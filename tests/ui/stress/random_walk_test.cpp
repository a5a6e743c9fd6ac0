#include "engine/casework/storage/case_file.h"
#include "tests/support/sample_case.h"
#include "tests/support/stress_plan.h"
#include "tests/support/test_registry.h"
#include "tests/ui/stress/invariants.h"
#include "tests/ui/stress/random_user.h"

#include <QSettings>
#include <QTest>

namespace ridgemark::testing {

class RandomWalkTest : public QObject {
    Q_OBJECT

    static void walk(const StressFiles& files, std::uint64_t seed) {
        constexpr int stages = 3;
        constexpr int stepsPerStage = 120;
        WindowDriver driver;
        QSettings().setValue("gallery", files.gallery());
        for (const char* key : {"folder", "caseFolder", "exportFolder"}) {
            QSettings().setValue(key, files.printsFolder());
        }
        driver.workbench.keeper.keepUnsavedWorkIn(files.filePath("unsaved"));
        UndoWatch undoing(driver.workbench.document);
        RandomUser user(driver, files, seed);
        const auto goesOn = [&driver] { return driver.window->isVisible() && !QTest::currentTestFailed(); };
        for (int stage = 1; goesOn(); ++stage) {
            for (int step = 0; step < stepsPerStage && goesOn(); ++step) {
                user.step();
                verifyShown(driver.workbench);
            }
            user.standBack();
            if (stage == stages || !goesOn()) {
                return; // The window goes in the midst of its jobs.
            }
            comeToRest(driver);
            verifyFresh(driver.workbench);
            verifyRecorded(driver.workbench);
            user.standBack();
            undoing.verify();
        }
    }

private slots:
    void nothingThatTheUserDoesBreaksTheRecord() {
        const StressFiles files;
        StoredCase verified = examinedCase();
        verifyBlindly(verified, files.filePath("package.ridgecase"), Opinion::Identification);
        CaseFile::create(files.filePath("verified.ridgecase"), verified.ledger);
        const QDeadlineTimer deadline = stressDeadline();
        std::uint64_t seed = stressSeed();
        do {
            qInfo() << "Seed" << seed;
            walk(files, seed++);
            QCOMPARE(files.matching({"*partial*", "*-journal", "unsaved/*partial*"}), QStringList());
        } while (!deadline.hasExpired() && !QTest::currentTestFailed());
        for (const QString& path : files.matching({"*.ridgecase", "unsaved/*.ridgecase"})) {
            QVERIFY2(readCase(path).alterations.empty(), qPrintable(path));
        }
    }
};

RIDGEMARK_TEST(RandomWalkTest)

} // namespace ridgemark::testing

#include "random_walk_test.moc"
