#include "engine/core/angles.h"
#include "engine/evaluation/minutia_tally.h"
#include "engine/formats/open_print.h"
#include "engine/synthesis/impression.h"
#include "engine/workflows/analyse_print.h"
#include "engine/workflows/examples.h"
#include "tests/support/real_data.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <set>

namespace ridgemark {
namespace {

Analysis analysePixels(const cv::Mat& pixels, double ppi = workingPpi) {
    Print print = makePrint(pixels, QStringLiteral("made.png"), ppi);
    print.scale = Scale{ppi, ScaleSource::Set};
    return analysePrint(print);
}

bool refusedAs(const Analysis& analysis, const char* reason) {
    return analysis.cannotAssess && analysis.cannotAssess->english().find(reason) != std::string::npos &&
           analysis.marks == Marks{};
}

} // namespace

class AnalysePrintTest : public QObject {
    Q_OBJECT

private slots:
    void ordinaryPrintsYieldNineInTenOfTheirMinutiaeAndFewOthers() {
        MinutiaTally recall;
        MinutiaTally precision;
        for (std::uint64_t finger = 1; finger <= 30; ++finger) {
            const SyntheticImpression print = synthesize(finger, 1);
            const std::vector<Minutia> found = analysePixels(print.image).marks.minutiae;
            recall.add(print.truth.minutiae, found, awayFromTheEdge(print.contact));
            // A false minutia counts wherever it is.
            precision.add(found, print.truth.minutiae, cv::Mat1b(print.image.size(), 255));
        }
        qInfo("Recall %.3f of %d, precision %.3f of %d", recall.share(), recall.total, precision.share(),
              precision.total);
        QCOMPARE_GE(recall.share(), 0.9);
        QCOMPARE_GE(precision.share(), 0.9);
    }

    void ridgesThatRunOffTheImageDoNotEndThere() {
        for (const double period : {8, 10, 12}) {
            for (int degrees = 5; degrees < 180; degrees += 14) {
                const Point across = directionOf(radians(degrees)) * (2 * pi / period);
                cv::Mat1b ridges(220, 200);
                ridges.forEach([&](std::uint8_t& grey, const int* place) {
                    grey = cv::saturate_cast<std::uint8_t>(128 + 90 * std::cos(across.dot(Point(place[1], place[0]))));
                });
                const Analysis analysis = analysePixels(ridges);
                QVERIFY(!analysis.cannotAssess);
                QCOMPARE(analysis.marks.minutiae.size(), 0);
            }
        }
    }

    void marksAreInTheOriginalsPixels() {
        const SyntheticImpression print = makeImpression(makeFinger(1, PatternClass::LeftLoop));
        cv::Mat1b doubled;
        cv::resize(print.image, doubled, {}, 2, 2, cv::INTER_CUBIC);
        const Marks marks = analysePixels(doubled, 2 * workingPpi).marks;
        const Affine halve = Affine::similarity(0.5, 0, {-0.5, -0.5});
        std::vector<Minutia> found = marks.minutiae;
        for (Minutia& minutia : found) {
            minutia = mapped(minutia, halve);
        }
        MinutiaTally recall;
        recall.add(print.truth.minutiae, found, awayFromTheEdge(print.contact));
        QCOMPARE_GT(recall.share(), 0.8);
        QCOMPARE_LT(distance(halve(marks.cores.at(0).position), print.truth.cores.at(0).position), 12);
    }

    void everyMarkHasItsOwnIdentifier() {
        const Analysis analysis =
            analysePixels(makeImpression(makeFinger(2, PatternClass::Whorl), {.noise = 0.7, .contact = 1.4}).image);
        const Marks& marks = analysis.marks;
        QVERIFY(!marks.cores.empty() && !marks.deltas.empty() && !analysis.rejected.empty());
        std::set<MarkId> seen{MarkId{}};
        const auto isNew = [&seen](const auto& mark) { return seen.insert(mark.id).second; };
        QVERIFY(std::ranges::all_of(marks.minutiae, isNew));
        QVERIFY(std::ranges::all_of(analysis.rejected, isNew, &RejectedMinutia::minutia));
        QVERIFY(std::ranges::all_of(marks.cores, isNew));
        QVERIFY(std::ranges::all_of(marks.deltas, isNew));
    }

    void anImageWithoutAPrintSaysWhy() {
        QVERIFY(refusedAs(analysePixels(cv::Mat1b(300, 300, 200)), "blank"));
        QVERIFY(refusedAs(analysePixels(synthesize(1, 1).image(cv::Rect(180, 100, 40, 300)).clone()), "too small"));
        cv::Mat1b noise(300, 300);
        cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
        QVERIFY(refusedAs(analysePixels(noise), "too little clear ridge area"));
    }

    void aStoppedAnalysisIsCancelled() {
        std::stop_source source;
        const Progress progress{source.get_token(), [&source](double /*fraction*/) { source.request_stop(); }};
        const Print print = makeExample(Example::SameFinger).known;
        QVERIFY_THROWS_EXCEPTION(Cancelled, static_cast<void>(analysePrint(print, progress)));
    }

    void theExamplesAreLabelledSyntheticAndCanBeAssessed() {
        for (const Example example : {Example::SameFinger, Example::DifferentFingers, Example::PoorMark}) {
            const ExamplePair pair = makeExample(example);
            QCOMPARE(pair.questioned.label == pair.known.label, example != Example::DifferentFingers);
            for (const Print& print : {pair.questioned, pair.known}) {
                QVERIFY(print.label.starts_with("synthetic") && print.image->file->path.starts_with("synthetic"));
                QCOMPARE_GE(analysePrint(print).marks.minutiae.size(), 8U);
            }
        }
    }

    void realImagesWithoutAPrintCannotBeAssessed() {
        REQUIRE_REAL_DATA();
        const QDir folder(testing::realData("samples/variants/cannot-assess"));
        QVERIFY(refusedAs(analysePrint(openPrint(folder.filePath("blank.png"))), "blank"));
        QVERIFY(refusedAs(analysePrint(openPrint(folder.filePath("tiny.png"))), "too small"));
        QVERIFY(refusedAs(analysePrint(openPrint(folder.filePath("noise.png"))), "too little clear ridge area"));
    }

    void everySimulatedMarkCanBeAssessed() {
        REQUIRE_REAL_DATA();
        const QFileInfoList files = QDir(testing::realData("prints/marks")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            QVERIFY2(!analysePrint(openPrint(file.filePath())).cannotAssess, qPrintable(file.fileName()));
        }
    }
};

RIDGEMARK_TEST(AnalysePrintTest)

} // namespace ridgemark

#include "analyse_print_test.moc"
