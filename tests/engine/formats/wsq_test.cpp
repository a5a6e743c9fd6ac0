#include "engine/formats/open_print.h"
#include "engine/formats/wsq/wsq.h"
#include "engine/formats/wsq/wsq_lines.h"
#include "engine/formats/wsq/wsq_wavelet.h"
#include "tests/engine/formats/made_files.h"
#include "tests/support/real_data.h"
#include "tests/support/refusal.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

#include <hwy/targets.h>
#include <opencv2/core.hpp>

#include <set>

namespace ridgemark::testing {

class WsqTest : public QObject {
    Q_OBJECT

private slots:
    void synthesisMirrorsBothEnds() {
        // Made-up filters of even length, with which a constant low half comes out halved.
        const WsqFilters filters{true, {0.75F, 0.25F}, {-0.75F, -0.25F}};
        for (const std::vector<float>& expected :
             {std::vector{-2.F, 5.5F, -4.5F, 7.F, -5.F, 8.5F, -5.5F, 6.F},
              std::vector{-2.5F, 6.5F, -5.5F, 8.F, -6.F, 9.5F, -6.5F, 8.5F, 0.5F}}) {
            const int length = static_cast<int>(expected.size());
            cv::Mat1f quarters(2, length, 0.F);
            for (int x = 0; x < length; ++x) {
                quarters(0, x) = 2.F * static_cast<float>(x + 1);
            }
            const cv::Mat1f whole(2, length);
            synthesiseWavelet(quarters, whole, {length}, {2}, filters);
            QCOMPARE(std::vector(whole[0], whole[0] + length), expected);
        }
    }

    void aMadeFileDecodesToItsShade() {
        for (const bool evenFilters : {false, true}) {
            const Bytes file = flatWsq(201, evenFilters);
            const StoredImage image = readWsq(file);
            QVERIFY(image.ppi == 500 && image.encoding.lossy);
            QCOMPARE(cv::countNonZero(image.decode() == 201), 64 * 64);
        }
    }

    void tooFewOrTooManyValuesAreRefused() {
        for (const int change : {-1, 1}) {
            Bytes file = flatWsq(200);
            file[file.size() - 3] += change;
            QVERIFY(refusalOf([&] { readWsq(file).decode(); }).contains("damaged"));
        }
        const Bytes file = flatWsq(200);
        QVERIFY(refusalOf([&] { (void)readWsq(ByteView(file).first(file.size() - 4)); }).contains("cut short"));
    }

    void everyInstructionSetSumsToTheSameBits() {
        cv::Mat1f samples(9, 77);
        cv::RNG(1).fill(samples, cv::RNG::NORMAL, 0, 100);
        std::vector<WeightedLine> lines;
        lines.reserve(samples.rows);
        for (int row = 0; row < samples.rows; ++row) {
            lines.push_back({samples[row], 1 / (static_cast<float>(row) + 0.3F)});
        }
        std::set<std::vector<float>> results;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::GetChosenTarget().Update(target);
            std::vector<float> sums(samples.cols);
            sumLines(lines, samples.cols, sums.data());
            results.insert(sums);
        }
        hwy::GetChosenTarget().DeInit();
        QCOMPARE(results.size(), 1U);
    }

    void referenceFilesAreWithinOneGreyLevel() {
        REQUIRE_REAL_DATA();
        const QFileInfoList files = QDir(realData("samples/wsq")).entryInfoList({"*.wsq"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            cv::Mat differences;
            cv::absdiff(openPrint(file.filePath()).image->pixels,
                        openPrint(file.filePath().chopped(3) + "png").image->pixels, differences);
            QVERIFY2(cv::norm(differences, cv::NORM_INF) <= 1 && cv::mean(differences)[0] < 0.001,
                     qPrintable(file.fileName()));
        }
    }
};

RIDGEMARK_TEST(WsqTest)

} // namespace ridgemark::testing

#include "wsq_test.moc"
