#include "app/dispatcher.h"
#include "app/drawing.h"
#include "ui/chart/chart.h"
#include "ui/overlays/overlays.h"
#include "ui/plots/error_plots.h"
#include "ui/report/report.h"
#include "ui/shell/launch.h"

#include <QApplication>
#include <QBuffer>
#include <QImage>
#include <QLoggingCategory>
#include <QPainter>

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

class UiDrawing final : public Drawing {
public:
    int runWindow(const QStringList& files, std::optional<double> ppiA, std::optional<double> ppiB) const override {
        return runWorkbench(files, ppiA, ppiB);
    }

    std::unique_ptr<QCoreApplication> offscreenApplication(int& argc, char** argv) const override {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QLoggingCategory::setFilterRules("default.warning=false"); // It reports what it lacks for real windows.
        return std::make_unique<QApplication>(argc, argv);
    }

    void checkChartName(const QString& path) const override { (void)chartFormatOf(path); }

    QByteArray chart(const QString& path, const AnalysedPrint& questioned, const AnalysedPrint& known,
                     const Match& match) const override {
        const auto sideOf = [](const AnalysedPrint& side) {
            return chartSideOf(side.print, side.marks,
                               std::make_shared<const Findings>(Findings{side.print, side.analysis, {}}));
        };
        return encodeChart(chartOf(sideOf(questioned), sideOf(known), match), chartFormatOf(path));
    }

    QByteArray report(const StoredCase& stored, bool onLetterPaper, const Progress& progress) const override {
        return makeReport(stored, onLetterPaper ? QPageSize::Letter : QPageSize::A4, progress);
    }

    QByteArray errorPlotsPng(const ErrorRates& rates, std::optional<double> threshold) const override {
        QBuffer png;
        drawErrorPlots(rates, threshold).save(&png, "PNG");
        return png.data();
    }

    cv::Mat markedImage(const Analysis& analysis) const override {
        cv::Mat pixels;
        cv::cvtColor(analysis.working.grey, pixels, cv::COLOR_GRAY2RGB);
        QImage image(pixels.data, pixels.cols, pixels.rows, static_cast<qsizetype>(pixels.step), QImage::Format_RGB888);
        QPainter painter(&image);
        paintOverlays(painter, {.layers = {Layer::Minutiae, Layer::SingularPoints}, .marks = analysis.marks},
                      analysis.working.fromOriginal.then(Affine::translation({0.5, 0.5})), image.rect());
        return pixels;
    }
};

} // namespace
} // namespace ridgemark

int main(int argc, char** argv) {
    const ridgemark::UiDrawing drawing;
    return ridgemark::dispatch(argc, argv, &drawing);
}
