#include "engine/core/angles.h"
#include "engine/formats/encode_image.h"
#include "engine/formats/open_print.h"
#include "engine/identification/index/search_index.h"
#include "engine/io/files.h"
#include "engine/synthesis/impression.h"
#include "engine/workflows/enroll_prints.h"
#include "engine/workflows/identify_by_lvq.h"
#include "engine/workflows/print_set.h"
#include "engine/workflows/wording/search_text.h"
#include "tests/support/real_data.h"
#include "tests/support/refusal.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

#include <csignal>

namespace ridgemark {

class GalleryTest : public QObject {
    Q_OBJECT

    static constexpr int fingers = 8;
    QTemporaryDir folder_;

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    [[nodiscard]] QString known(int finger) const { return path(QString("knowns/f%1_1.png").arg(finger)); }
    [[nodiscard]] QString copyOf(const QString& source) const {
        const QString copy = path(QTest::currentTestFunction());
        writeFile(copy, readFile(source)->bytes);
        return copy;
    }
    static Print probe(int finger) { return makePrint(synthesize(finger, 2).image, "probe.png", workingPpi); }
    static SearchResult search(Gallery& gallery, const Print& print, const SearchOptions& options = {}) {
        return searchGallery(preparePrint(print), gallery, *openIndex(gallery, 0), options);
    }
    static bool holds(const QString& file, QByteArrayView bytes) {
        return QByteArrayView(readFile(file)->bytes).contains(bytes);
    }

private slots:
    void initTestCase() {
        QVERIFY(QDir(folder_.path()).mkdir("knowns"));
        for (int finger = 1; finger <= fingers; ++finger) {
            writeFile(known(finger), encodeImage(synthesize(finger, 1).image, LosslessFormat::Png, workingPpi));
        }
        Gallery gallery(path("all"), IfAbsent::Create);
        QCOMPARE(enrollPrints(gallery, {path("knowns")}, {}).added, fingers);
    }

    void scoresAreThoseOfAComparisonOnAnyNumberOfThreads() {
        Gallery gallery(path("all"));
        for (const unsigned threads : {1, 3}) {
            const SearchResult result = search(gallery, probe(3), {.top = 4, .threads = threads});
            QCOMPARE(result.candidates.size(), 4U);
            QCOMPARE(result.candidates.front().print.label, "f3");
            for (const Candidate& candidate : result.candidates) {
                const Comparison comparison =
                    comparePrints(preparePrint(probe(3)), preparePrint(openPrint(candidate.print.file)), {});
                QVERIFY(candidate.score == comparison.match.score && candidate.placement == comparison.placement);
            }
        }
    }

    void theIndexRanksTheMateFirstAtAnyRotation() {
        Gallery gallery(path("all"));
        const auto index = openIndex(gallery, 0);
        for (int finger = 1; finger <= fingers; ++finger) {
            const cv::Mat1b fragment =
                makeImpression(makeFinger(finger), {.seed = 9, .turn = radians(45 * finger), .contact = 0.65}).image;
            const IndexEntry entry = makeIndexEntry(*preparePrint(makePrint(fragment, "a.png", workingPpi)).guided);
            QCOMPARE(shortlist(entry, index->entries, 1, 1).at(0), finger - 1);
        }
    }

    void aSearchGoesDeeperOnlyWithoutAConvincingCandidate() {
        Gallery gallery(path("all"));
        const auto once = openIndex(gallery, 0);
        GalleryIndex twice = *once;
        twice.ids.insert(twice.ids.end(), once->ids.begin(), once->ids.end());
        twice.entries.insert(twice.entries.end(), once->entries.begin(), once->entries.end());
        QCOMPARE(searchGallery(preparePrint(probe(3)), gallery, twice, {}).compared, 12U);
        QCOMPARE(searchGallery(preparePrint(probe(99)), gallery, twice, {}).compared, 16U);
        QCOMPARE(searchGallery(preparePrint(probe(3)), gallery, twice, {.exhaustive = true}).compared, 16U);
    }

    void badFilesAreReportedAndTheRestGoOn() {
        writeFile(path("broken.png"), QByteArrayView(readFile(known(1))->bytes).first(500));
        writeFile(path("blank.png"), encodeImage(cv::Mat1b(300, 300, 255), LosslessFormat::Png, workingPpi));
        Gallery gallery(path("mixed"), IfAbsent::Create);
        const Enrolment enrolment =
            enrollPrints(gallery, {path("broken.png"), path("blank.png"), path("absent.png"), known(1), known(1)},
                         {.label = "O'Brien; --"});
        QVERIFY(enrolment.added == 1 && enrolment.alreadyEnrolled == 1);
        QVERIFY(enrolment.unreadable.size() == 2 && enrolment.cannotAssess.size() == 1);
        QCOMPARE(gallery.prints().at(0).label, "O'Brien; --");
        QVERIFY(gallery.original(gallery.prints()[0].id).file->bytes == readFile(known(1))->bytes);
        QCOMPARE(enrollPrints(gallery, {known(1)}, {}).enrolledUnderOtherLabel.size(), 1U);
    }

    void aStoppedEnrolmentKeepsWhatWasThereAndResumes() {
        Gallery gallery(path("stopped"), IfAbsent::Create);
        (void)enrollPrints(gallery, {known(1)}, {});
        std::stop_source stop;
        const Progress halfway{stop.get_token(), [&](double done) { done > 0.5 && stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)enrollPrints(gallery, {path("knowns")}, {.threads = 1}, halfway));
        const std::size_t kept = gallery.size();
        QVERIFY(kept > 1 && kept < fingers);
        QCOMPARE(enrollPrints(gallery, {path("knowns")}, {}).added, fingers - kept);
    }

    void aCopyUnderAnotherLabelIsRemarkedOnWithinOneEnrolment() {
        QVERIFY(QFile::copy(known(1), path("stranger_1.png")));
        Gallery gallery(path("copies"), IfAbsent::Create);
        const Enrolment enrolment = enrollPrints(gallery, {known(1), path("stranger_1.png")}, {});
        QCOMPARE(enrolment.added, 1U);
        QCOMPARE(enrolment.enrolledUnderOtherLabel.size(), 1U);
    }

    void aRemovedPrintLeavesNoTrace() {
        const QString file = copyOf(path("all"));
        Gallery gallery(file);
        const GalleryId id = gallery.prints().at(2).id;
        gallery.rename(std::array{id}, "Secret name");
        const auto index = openIndex(gallery, 0);
        const std::array<QByteArray, 5> traces{QByteArrayView(readFile(known(3))->bytes).sliced(200, 40).toByteArray(),
                                               "Secret name", "f3_1.png", gallery.thumbnail(id).mid(200, 40),
                                               Gallery::digestOf(*readFile(known(3)))};
        QVERIFY(std::ranges::all_of(traces, [&](const QByteArray& trace) { return holds(file, trace); }));
        gallery.remove(std::array{id});
        QVERIFY(std::ranges::none_of(traces, [&](const QByteArray& trace) { return holds(file, trace); }));
        QCOMPARE(openIndex(gallery, 0, {}, index)->ids.size(), fingers - 1U);
    }

    void removingOneFingerOfACardErasesItAndKeepsTheOthers() {
        REQUIRE_REAL_DATA();
        const auto card = readFile(testing::realData("samples/ansi-nist/type-4-14-slaps.an2"));
        const QString file = path("card");
        Gallery gallery(file, IfAbsent::Create);
        QVERIFY(enrollPrints(gallery, {QString::fromStdString(card->path)}, {}).added > 1);
        const std::vector<GalleryPrint> prints = gallery.prints();
        const Print kept = openPrint(card, prints[1].image);
        const double before = search(gallery, kept, {.top = 1}).candidates.at(0).score;
        const QByteArrayView header = QByteArrayView(card->bytes).first(60);
        QVERIFY(holds(file, header));
        gallery.remove(std::array{prints[0].id});
        QVERIFY(!holds(file, header));
        const SearchResult after = search(gallery, kept, {.top = 1});
        QVERIFY(after.candidates.at(0).print.id == prints[1].id && after.candidates[0].score == before);
        QCOMPARE(enrollPrints(gallery, {QString::fromStdString(card->path)}, {}).added, 1U);
    }

    void aGalleryOfFormat1IsRebuiltAndSearched() {
        Gallery gallery(copyOf(QFINDTESTDATA("format-1.ridgegallery")));
        QCOMPARE(gallery.outdated().size(), 2U);
        const SearchResult result = search(gallery, probe(2));
        QVERIFY(result.searched == 2 && gallery.outdated().empty());
        QCOMPARE(result.candidates.at(0).print.label, "002");
    }

    void otherFilesAreRefusedUntouched() {
        writeFile(path("short"), "x");
        Database(path("foreign"), {}, IfAbsent::Create).run("CREATE TABLE notes (text)");
        const QString newer = copyOf(path("all"));
        Database(newer, {}).run("PRAGMA user_version = 2");
        for (const QString& file : {known(1), path("short"), path("foreign"), newer}) {
            const Bytes before = readFile(file)->bytes;
            QVERIFY_THROWS_EXCEPTION(Error, Gallery(file, IfAbsent::Create));
            QVERIFY(readFile(file)->bytes == before);
        }
        QVERIFY_THROWS_EXCEPTION(Error, Gallery{path("absent")});
        QVERIFY(!QFileInfo::exists(path("absent")));
    }

    void aFullDiskIsNamedAndHarmsNothing() {
        Gallery gallery(copyOf(path("all")));
        const std::array ids{gallery.prints().at(0).id};
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit full{1000, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const QString refusal = testing::refusalOf([&] { gallery.rename(ids, "other"); });
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
        QVERIFY2(refusal.contains("disk is full"), qPrintable(refusal));
        QCOMPARE(gallery.print(ids[0]).label, "f1");
    }

    void damagedFeaturesAreRefused() {
        const QString file = copyOf(path("all"));
        Database(file, {}).run("UPDATE features SET guided = substr(guided, 1, 40000)");
        Gallery gallery(file);
        QVERIFY_THROWS_EXCEPTION(Error, (void)search(gallery, probe(1)));
    }

    void theExplanationAllowsForTheGallerysSize() {
        ScorePlacement placement{};
        placement.differentFingers = {.pairs = 100'000, .asExtreme = 10};
        QVERIFY(againstStrangers(placement, 100).contains("about 1 search in 100."));
        QVERIFY(againstStrangers(placement, 200'000).contains("about 20 strangers"));
        placement.differentFingers.asExtreme = 0;
        QVERIFY(againstStrangers(placement, 200'000).contains("up to 6 strangers"));
    }

    void theNetworkNamesTheFingerAndFollowsTheExaminersCore() {
        const GalleryNetwork network = trainOnGallery(Gallery(path("all")), LvqReading::Tolerant, {});
        const Analysis analysis = analysePrint(probe(3));
        const LvqSearch found = searchByLvq(analysis, analysis.marks, network, 3);
        QCOMPARE(found.result.candidates.at(0).print.label, "f3");
        QCOMPARE(found.blocks.size(), 3U);
        const Marks farCore{.cores = {{MarkId{999}, {60, 60}, MarkOrigin::Examiner}}};
        QVERIFY(searchByLvq(analysis, farCore, network, 1).result.candidates.at(0).score <
                found.result.candidates[0].score);
    }

    void marksReachTheShortlist() {
        REQUIRE_REAL_DATA();
        Gallery gallery(path("minex"), IfAbsent::Create);
        (void)enrollPrints(gallery, imagesIn(testing::realData("prints/minex")).filter("_2.png").first(60), {});
        const auto index = openIndex(gallery, 0);
        int near = 0;
        for (const QString& file : imagesIn(testing::realData("prints/marks")).first(60)) {
            const Print mark = openPrint(file);
            if (const PreparedPrint prepared = preparePrint(mark); prepared.guided) {
                for (const std::size_t place : shortlist(makeIndexEntry(*prepared.guided), index->entries, 2, 1)) {
                    near += gallery.print(index->ids[place]).label.toStdString() == mark.label ? 1 : 0;
                }
            }
        }
        QVERIFY2(near >= 48, qPrintable(QString::number(near)));
    }
};

RIDGEMARK_TEST(GalleryTest)

} // namespace ridgemark

#include "gallery_test.moc"
