#include "engine/core/angles.h"
#include "engine/core/error.h"
#include "engine/formats/open_print.h"
#include "engine/preparation/adjusted_geometry.h"
#include "engine/preparation/print_scale.h"
#include "engine/preparation/tones.h"
#include "engine/preparation/working_image.h"
#include "tests/support/real_data.h"
#include "tests/support/test_registry.h"

#include <QDirIterator>
#include <QTest>

#include <opencv2/imgproc.hpp>

namespace ridgemark::testing {

class WorkingImageTest : public QObject {
    Q_OBJECT

    /// A whorl of perfect rings, 14 mm across.
    static cv::Mat1b rings(double ppi, double periodMillimetres = 0.46) {
        const Scale scale{ppi};
        cv::Mat1b pixels(cvRound(scale.pixels(14)), cvRound(scale.pixels(14)));
        for (int y = 0; y < pixels.rows; ++y) {
            for (int x = 0; x < pixels.cols; ++x) {
                const double radius = scale.millimetres(distance(Point(x, y), centreOf(pixels.size())));
                pixels(y, x) =
                    cv::saturate_cast<std::uint8_t>(128 + 100 * std::cos(2 * pi * radius / periodMillimetres));
            }
        }
        return pixels;
    }

    static Print printOfPixels(const cv::Mat& pixels, std::optional<double> tag = {}) {
        return {std::make_shared<const SourceImage>(SourceImage{.file = {}, .pixels = pixels, .recordedPpi = tag})};
    }

    static double likeness(const cv::Mat& a, const cv::Mat& b) {
        cv::Mat1f correlation;
        cv::matchTemplate(a, b, correlation, cv::TM_CCOEFF_NORMED);
        return correlation(0);
    }

private slots:
    void aPlainPrintPassesUntouched() {
        const Print print = printOfPixels(rings(500), 500);
        const WorkingImage working = makeWorkingImage(print);
        QVERIFY(working.grey.data == print.image->pixels.data && working.region.empty() &&
                working.fromOriginal == Affine{});
    }

    void aTagHoldsOnlyIfTheRidgesAgree() {
        for (const double ppi : {300, 400, 600, 1200, 2400}) {
            QVERIFY(scaleOf(printOfPixels(rings(ppi), ppi)) == Scale({ppi, ScaleSource::Recorded}));
        }
        for (const double tag : {0, 72, 96, 300, 350, 2400}) {
            for (const double period : {0.39, 0.46, 0.6}) {
                QVERIFY(scaleOf(printOfPixels(rings(500, period), tag)) == Scale{500});
            }
        }
        for (const double tag : {72, 300, 500}) {
            QVERIFY(scaleOf(printOfPixels(rings(1000), tag)) == Scale{1000});
        }
        for (const double ppi : {300, 1600, 2400}) {
            QVERIFY(std::abs(scaleOf(printOfPixels(rings(ppi))).ppi / ppi - 1) < 0.04);
        }
        Print print = printOfPixels(rings(500), 500);
        print.scale = {700, ScaleSource::Measured};
        QVERIFY(scaleOf(print) == print.scale);
    }

    void aFaintFragmentOutweighsARulerAndAWideMargin() {
        cv::Mat1b photograph(3000, 4000, 230);
        for (int tick = 0; tick < 100; ++tick) {
            photograph(cv::Rect(cvRound(tick * 39.37), 2600, 8, 400)) = 0;
        }
        rings(1000)(cv::Rect(100, 100, 350, 350)).convertTo(photograph(cv::Rect(700, 500, 350, 350)), CV_8U, 0.08, 210);
        QVERIFY(scaleOf(printOfPixels(photograph, 300)) == Scale{1000});
    }

    void everyDepthAndColourGivesTheSameRidges() {
        const cv::Mat1b clean = rings(500);
        cv::Mat twelveBits;
        clean.convertTo(twelveBits, CV_16U, 16);
        QVERIFY(cv::norm(makeWorkingImage(printOfPixels(twelveBits)).grey, clean, cv::NORM_INF) <= 1);
        QVERIFY(cv::norm(displayedOriginal(*printOfPixels(twelveBits).image), clean, cv::NORM_INF) <= 1);
        cv::Mat faint;
        clean.convertTo(faint, CV_16U, 1, 40000);
        QVERIFY(likeness(makeWorkingImage(printOfPixels(faint)).grey, clean) > 0.999);

        cv::Mat redOnGreen; // Of equal luminance.
        cv::merge(std::vector<cv::Mat>{~clean, clean * (0.299 / 0.587), cv::Mat1b(clean.size(), 60)}, redOnGreen);
        Print print = printOfPixels(redOnGreen);
        QVERIFY(std::abs(likeness(makeWorkingImage(print).grey, clean)) > 0.999);
        print.adjustments = {ChooseChannel{Channel::Red}, Invert{}};
        QCOMPARE(cv::norm(makeWorkingImage(print).grey, clean), 0.0);
    }

    void tonalAdjustmentsApplyInOrder() {
        Print print = printOfPixels(cv::Mat1b(40, 40, 102));
        print.adjustments = {Levels{0.2, 1, 2}};
        QVERIFY(std::abs(tonallyAdjusted(print, {})(0, 0) - 127.5) < 1);
        print.adjustments = {Invert{}, Levels{0, 0.75, 1}};
        QCOMPARE(int{tonallyAdjusted(print, {})(0, 0)}, 204);

        cv::Mat1b uneven = rings(500);
        cv::Mat1b dim = uneven.colRange(0, 138);
        dim.convertTo(dim, CV_8U, 0.2, 20);
        print = printOfPixels(uneven);
        print.adjustments = {LocalContrast{1}};
        QVERIFY(likeness(uneven, rings(500)) < 0.7 && likeness(tonallyAdjusted(print, {}), rings(500)) > 0.9);
    }

    void aSpotLandsWhereTheMapSays() {
        for (const double ppi : {300, 500, 1000, 2400}) {
            const double side = ppi / 2;
            const Point spot(std::round(0.4 * side), std::round(0.3 * side));
            cv::Mat1b pixels(cvRound(side), cvRound(side) + 7, uchar{0});
            cv::circle(pixels, spot, cvRound(ppi / 60), 255, cv::FILLED);
            Print print = printOfPixels(pixels);
            print.scale = {ppi, ScaleSource::Set};
            print.region = {{0.1 * side, 0.1 * side}, {0.9 * side, 0.1 * side}, {0.2 * side, 0.8 * side}};
            print.adjustments = {Rotate{radians(33)}, Mirror{}, Rotate{radians(-5)}};
            const WorkingImage working = makeWorkingImage(print);
            const cv::Moments moments = cv::moments(working.grey & working.region);
            QVERIFY(distance(Point(moments.m10, moments.m01) / moments.m00, working.fromOriginal(spot)) < 0.15);
            QVERIFY(working.fromOriginal.mirrors() && std::abs(working.fromOriginal.scale() * ppi - 500) < 1e-6);
            QVERIFY(std::abs(cv::countNonZero(working.region) / (0.28 * 250 * 250) - 1) < 0.05);
        }
    }

    void turningAddsCornersOutsideTheRegion() {
        Print print = printOfPixels(rings(500).rowRange(0, 200).clone());
        print.adjustments = {Rotate{radians(45)}};
        const WorkingImage turned = makeWorkingImage(print);
        QVERIFY(turned.region(0, 0) == 0 && turned.region(centreOf(turned.region.size())) != 0);
        QCOMPARE(adjustedGeometry(print.image->pixels.size(), print.adjustments).size, turned.grey.size());

        print.adjustments = {Rotate{radians(90)}};
        cv::Mat expected;
        cv::rotate(print.image->pixels, expected, cv::ROTATE_90_COUNTERCLOCKWISE);
        QCOMPARE(cv::norm(makeWorkingImage(print).grey, expected), 0.0);
    }

    void fineLinesDoNotComeBackAsRidges() {
        for (const double ppi : {1000, 1500, 2400}) {
            Print print = printOfPixels(rings(ppi, 0.0571)); // Sampled at 500 ppi, these would have the ridges' period.
            print.scale = {ppi, ScaleSource::Set};
            cv::Scalar mean;
            cv::Scalar deviation;
            cv::meanStdDev(makeWorkingImage(print).grey, mean, deviation);
            QVERIFY2(deviation[0] < 7, qPrintable(QString::number(deviation[0])));
        }
    }

    void impossibleRequestsAreRefused() {
        Print print = printOfPixels(rings(500));
        print.scale = {1, ScaleSource::Set};
        QVERIFY_THROWS_EXCEPTION(Error, (void)makeWorkingImage(print));
        print.scale.reset();
        print.region = {{-50, 0}, {-10, 0}, {-10, 40}};
        QVERIFY_THROWS_EXCEPTION(Error, (void)makeWorkingImage(print));
    }

    void everyRealPrintIsTakenAt500Ppi() {
        REQUIRE_REAL_DATA();
        int prints = 0;
        for (QDirIterator files(realData("prints"), {"*.tif", "*.png"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++prints) {
            QVERIFY2(scaleOf(openPrint(files.next())).ppi == 500, qPrintable(files.filePath()));
        }
        QVERIFY(prints > 1000);
    }

    void everyWayOfSavingAPrintGivesItsRidges() {
        REQUIRE_REAL_DATA();
        const cv::Mat clean = openPrint(realData("prints/minex/009-09_1.png")).image->pixels;
        const QFileInfoList files = QDir(realData("samples/variants/same-print")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const WorkingImage working = makeWorkingImage(openPrint(file.filePath()));
            QCOMPARE(working.scale.ppi, file.fileName().startsWith("1000") ? 1000 : 500);
            if (file.baseName() != "turned-137" && file.baseName() != "wide-margin") {
                QVERIFY2(std::abs(likeness(working.grey, clean)) > 0.98, qPrintable(file.fileName()));
            }
        }
    }
};

RIDGEMARK_TEST(WorkingImageTest)

} // namespace ridgemark::testing

#include "working_image_test.moc"
