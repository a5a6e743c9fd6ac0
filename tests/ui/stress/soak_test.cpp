#include "engine/core/allocator.h"
#include "engine/core/random.h"
#include "tests/support/stress_plan.h"
#include "tests/support/test_registry.h"
#include "tests/ui/stress/invariants.h"
#include "tests/ui/stress/stress_files.h"
#include "ui/gallery/gallery_window.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QPixmapCache>
#include <QTest>

#include <dlfcn.h>
#include <malloc.h>
#include <unistd.h>

#include <algorithm>

namespace ridgemark::testing {
namespace {

struct Holdings {
    double residentMegabytes;
    double allocatedMegabytes;
    qsizetype threads;
    qsizetype descriptors; ///< Each of the pools' threads has one too, so they come and go.
    qsizetype openFiles;
    qsizetype widgets;
};

Holdings holdings() {
    const auto entriesIn = [](const char* folder) {
        return QDir(folder).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
    };
    const auto isOfAFile = [](const QFileInfo& link) { return !link.symLinkTarget().contains("anon_inode"); };
    QPixmapCache::clear(); // Thumbnails take a hundred rounds to fill it to its limit.
    QFile pages("/proc/self/statm");
    const double resident = pages.open(QIODevice::ReadOnly) ? pages.readAll().split(' ').at(1).toDouble() : 0;
    // A sanitizer has a heap of its own.
    const auto sanitizersCount =
        reinterpret_cast<std::size_t (*)()>(dlsym(RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes"));
    const std::size_t allocated =
        sanitizersCount != nullptr ? sanitizersCount() : mallinfo2().uordblks + mallinfo2().hblkhd;
    return {resident * getpagesize() / 1e6,
            static_cast<double>(allocated) / 1e6,
            entriesIn("/proc/self/task").size(),
            entriesIn("/proc/self/fd").size(),
            std::ranges::count_if(entriesIn("/proc/self/fd"), isOfAFile),
            QApplication::allWidgets().size()};
}

} // namespace

class SoakTest : public QObject {
    Q_OBJECT

    static void useGallery(WindowDriver& driver, const StressFiles& files, const QString& print) {
        driver.press("Ctrl+G");
        auto* gallery = driver.find<GalleryWindow>();
        comeToRest(driver);
        gallery->session().open(driver.folder.filePath("new.ridgegallery"), IfAbsent::Create);
        comeToRest(driver);
        gallery->session().enroll({print}, {});
        comeToRest(driver);
        QCOMPARE(gallery->session().prints().size(), 1U);
        gallery->session().open(files.gallery());
        comeToRest(driver);
        driver.activate();
        driver.press("Ctrl+F");
        comeToRest(driver);
        auto* candidates = gallery->findChild<QListWidget*>();
        QCOMPARE(candidates->count(), 4);
        QTest::mouseClick(candidates->viewport(), Qt::LeftButton, {}, {20, 20});
        comeToRest(driver);
        gallery->close();
        driver.activate();
    }

    static void workThroughACase(WindowDriver& driver, const StressFiles& files, Random& random) {
        const QStringList prints = files.prints();
        const QString path = driver.folder.filePath("soak.ridgecase");
        for (const Role role : roles) {
            driver.drop(role, prints.at(static_cast<qsizetype>(random.index(prints.size()))));
        }
        comeToRest(driver);
        for (const char* keys : {"Ctrl+I", "Ctrl+Return", "Ctrl+W", "Ctrl+Z", "Ctrl+A", "]", "Ctrl+Return"}) {
            driver.press(keys);
            QTest::qWait(static_cast<int>(random.index(20)));
        }
        answerWith(driver, "Ctrl+S", path);
        driver.press("Ctrl+Shift+W");
        answerWith(driver, "Ctrl+Alt+O", path);
        const std::weak_ptr<const SourceImage> image = driver.print().image;
        useGallery(driver, files, prints.at(static_cast<qsizetype>(random.index(prints.size()))));
        answerWith(driver, "Ctrl+P", driver.folder.filePath("soak.pdf"));
        verifyRecorded(driver.workbench);
        driver.press("Ctrl+Shift+W");
        comeToRest(driver);
        QTRY_VERIFY2(image.expired(), "A closed case's image is still in memory");
        for (const char* name : {"soak.ridgecase", "soak.pdf", "new.ridgegallery"}) {
            QVERIFY2(QFile::remove(driver.folder.filePath(name)), name);
        }
    }

private slots:
    void openingAndClosingLeavesNothingBehind() {
        constexpr int warmUp = 3;
        constexpr double megabytesForCaches = 16;
        tuneAllocatorForImages();
        const StressFiles files;
        WindowDriver driver;
        driver.workbench.keeper.keepUnsavedWorkIn(files.filePath("unsaved"));
        Random random(stressSeed());
        const QDeadlineTimer deadline = stressDeadline();
        Holdings warm{};
        Holdings now{};
        for (int round = 1; (round <= warmUp + 2 || !deadline.hasExpired()) && !QTest::currentTestFailed(); ++round) {
            workThroughACase(driver, files, random);
            now = holdings();
            warm = round <= warmUp ? now : warm;
            qInfo("Round %d: %.1f MB resident, %.2f MB allocated, %lld threads, %lld descriptors, %lld widgets", round,
                  now.residentMegabytes, now.allocatedMegabytes, now.threads, now.descriptors, now.widgets);
        }
        QCOMPARE(now.openFiles, warm.openFiles);
        QCOMPARE(now.widgets, warm.widgets);
        QVERIFY(now.allocatedMegabytes < warm.allocatedMegabytes + megabytesForCaches);
    }
};

RIDGEMARK_TEST(SoakTest)

} // namespace ridgemark::testing

#include "soak_test.moc"
