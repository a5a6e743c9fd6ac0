#include "engine/core/random.h"
#include "engine/formats/open_print.h"
#include "tests/support/test_registry.h"
#include "tests/ui/support/window_driver.h"
#include "ui/chart/chart.h"
#include "ui/chart/chart_layout.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QProcess>
#include <QTest>

#include <opencv2/core.hpp>

namespace ridgemark {
namespace {

QByteArray contentsOfChart(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class ChartTest : public QObject {
    Q_OBJECT

private slots:
    void theChartGoesToEveryFormatWithItsBadges() {
        const testing::WindowDriver driver;
        driver.openPair();
        driver.compare();
        driver.press("Ctrl+Shift+A");
        driver.press("Ctrl+I");
        driver.press("Ctrl+M");
        driver.waitForJobs();
        for (const char* name : {"chart.png", "chart.svg", "chart.pdf"}) {
            driver.press("Ctrl+E");
            driver.enter(driver.folder.filePath(name));
        }
        QProcess pdf;
        pdf.start("pdftotext", {"-enc", "ASCII7", driver.folder.filePath("chart.pdf"), "-"});
        QVERIFY(pdf.waitForFinished());
        const QByteArray count = "examiner: " + QByteArray::number(std::ssize(driver.workbench.pairing.rows()));
        for (const QByteArray& text :
             {pdf.readAllStandardOutput(), contentsOfChart(driver.folder.filePath("chart.svg"))}) {
            for (const char* wanted : {"Inverted", "Mirrored", "known.png", " mm", "Bifurcation", count.constData()}) {
                QVERIFY2(text.contains(wanted), wanted);
            }
        }
        QVERIFY(!contentsOfChart(driver.folder.filePath("chart.pdf")).contains("DCTDecode"));
        driver.press("Ctrl+Shift+C");
        driver.waitForJobs();
        QCOMPARE(QApplication::clipboard()->image(),
                 QImage(driver.folder.filePath("chart.png")).convertToFormat(QImage::Format_RGB32));
    }

    void aPngRecordsItsTruePpiAndNeverAnEstimate() {
        // A black bar of 10 mm at 1000 ppi, on a grey that the page does not have.
        cv::Mat1b pixels(600, 800, 128);
        pixels(cv::Rect(200, 290, 394, 20)) = 0;
        Print print = makePrint(pixels, "bar.png", std::nullopt);
        for (const ScaleSource source : {ScaleSource::Measured, ScaleSource::Estimated}) {
            print.scale = Scale{1000, source};
            const ChartSide side = chartSideOf(print, {});
            const QByteArray png = encodeChart({side, side}, ChartFormat::Png);
            const auto image =
                openPrint(std::make_shared<SourceFile>(SourceFile{"chart.png", {png.begin(), png.end()}})).image;
            QCOMPARE(image->recordedPpi.has_value(), source == ScaleSource::Measured);
            if (image->recordedPpi) {
                const QRectF frame = ChartLayout::picture(Role::Known).adjusted(5, 0, -5, 0);
                const double zoom = 1.0 * image->pixels.cols / chartSize.width();
                const cv::Mat row = image->pixels.row(qRound(frame.center().y() * zoom))
                                        .colRange(qRound(frame.left() * zoom), qRound(frame.right() * zoom));
                QVERIFY(std::abs(Scale{*image->recordedPpi}.millimetres(cv::countNonZero(row.reshape(1) < 64) / 3.0) -
                                 10) < 0.05);
            }
        }
    }

    void anOpenPrintIsNeverOverwritten() {
        const testing::WindowDriver driver;
        driver.openPair();
        const QString path = driver.folder.filePath("known.png");
        const QByteArray before = contentsOfChart(path);
        driver.press("Ctrl+E");
        driver.find<QFileDialog>()->setOption(QFileDialog::DontConfirmOverwrite);
        driver.enter(path);
        QVERIFY(driver.find<QMessageBox>()->text().contains("open print"));
        QCOMPARE(contentsOfChart(path), before);
    }

    void aLinePassesNoOtherMark() {
        const std::vector<QPointF> marks{{295, 60}, {296, 130}};
        const std::vector<QPointF> places = numberPlaces(marks, {0, 0, 560, 560});
        const QLineF lower(marks[1], places[1]);
        QVERIFY(std::abs(lower.pointAt((marks[0].y() - lower.y1()) / lower.dy()).x() - marks[0].x()) > 9);
    }

    void linesToTheNumbersNeverCross() {
        Random random(4);
        for (const std::size_t count : {1, 12, 90}) {
            std::vector<QPointF> marks(count);
            std::ranges::generate(marks, [&] { return QPointF{random.uniform(0, 200), random.uniform(0, 560)}; });
            const std::vector<QPointF> places = numberPlaces(marks, {0, 0, 560, 560});
            for (std::size_t one = 0; one < count; ++one) {
                for (std::size_t other = 0; other < one; ++other) {
                    QVERIFY(QLineF(marks[one], places[one]).intersects({marks[other], places[other]}) !=
                            QLineF::BoundedIntersection);
                }
            }
        }
    }
};

RIDGEMARK_TEST(ChartTest)

} // namespace ridgemark

#include "chart_test.moc"
