#include "ui/plots/error_plots.h"

#include "ui/plots/curve_plot.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QHBoxLayout>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ridgemark {
namespace {

constexpr int histogramBins = 40;
constexpr double leastDetRate = 0.00005;
constexpr double greatestDetRate = 0.6;
constexpr QPalette::ColorRole sameFingerColour = QPalette::Link;
constexpr QPalette::ColorRole strangersColour = QPalette::LinkVisited;

/// The normal deviate, on which a DET curve is near straight.
double deviateOf(double share) {
    share = std::clamp(share, leastDetRate, greatestDetRate);
    double deviate = 0;
    for (double step = 2; step > 1e-4; step /= 2) {
        deviate += std::erfc(-deviate / std::numbers::sqrt2) / 2 < share ? step : -step;
    }
    return deviate;
}

double rootOf(double share) {
    return std::sqrt(share);
}

PlotAxis percentAxis(const QString& title, double (*place)(double), double from, double to,
                     std::initializer_list<double> percents) {
    PlotAxis axis{title, place(from), 0, {}};
    axis.to = axis.from + 1.03 * (place(to) - axis.from);
    for (const double percent : percents) {
        axis.ticks.emplace_back(place(percent / 100), QLocale().toString(percent));
    }
    return axis;
}

/// Leaves out points that would fall on the last one, so that a million pairs draw as quickly as a thousand.
void extendCurve(QList<QPointF>& curve, QPointF point) {
    constexpr double leastStep = 0.002;
    if (curve.isEmpty() || (point - curve.back()).manhattanLength() > leastStep) {
        curve.append(point);
    }
}

} // namespace

QString percentText(double share) {
    return ErrorPlots::tr("%1%").arg(QLocale().toString(100 * share, 'f', 2));
}

ErrorPlots::ErrorPlots()
    : rates_(new CurvePlot(tr("Error rates"))), det_(new CurvePlot(tr("DET curve"))),
      histograms_(new CurvePlot(tr("Scores"))) {
    rates_->setObjectName("rates");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (CurvePlot* plot : {rates_, histograms_, det_}) {
        layout->addWidget(plot, 1);
        connect(plot, &CurvePlot::dragged, this, [this](double place) { emit thresholdDragged(scoreAt(place)); });
    }
}

double ErrorPlots::placeOfScore(double score) const {
    return logarithmic_ ? std::log1p(std::max(score, 0.0)) : score;
}

double ErrorPlots::scoreAt(double place) const {
    return logarithmic_ ? std::expm1(place) : place;
}

void ErrorPlots::setRates(const ErrorRates& rates) {
    const std::vector<ConfusionMatrix> curve = rates.curve();
    logarithmic_ = curve.back().threshold > 2;
    PlotAxis scores{tr("Score"), 0, placeOfScore(std::max(1.02 * curve.back().threshold, 1.0))};
    for (const double tick : logarithmic_ ? std::vector{0., 1., 3., 10., 30., 100., 300., 1000.}
                                          : std::vector{0., 0.2, 0.4, 0.6, 0.8, 1.}) {
        scores.ticks.emplace_back(placeOfScore(tick), QLocale().toString(tick));
    }

    PlotCurve falseAccepts{tr("FAR"), {}, strangersColour};
    PlotCurve falseRejects{tr("FRR"), {}, sameFingerColour};
    PlotCurve det;
    QList<QPointF> detRoots;
    double previous = 0;
    for (const ConfusionMatrix& outcome : curve) {
        // Between two scores nothing changes, so the curves are steps.
        const double place = placeOfScore(outcome.threshold);
        for (const double across : {previous, place}) {
            extendCurve(falseAccepts.points, {across, rootOf(outcome.falseAcceptRate())});
            extendCurve(falseRejects.points, {across, rootOf(outcome.falseRejectRate())});
        }
        previous = place;
        extendCurve(detRoots, {rootOf(outcome.falseAcceptRate()), rootOf(outcome.falseRejectRate())});
    }
    for (const QPointF& roots : detRoots) {
        det.points.emplace_back(deviateOf(roots.x() * roots.x()), deviateOf(roots.y() * roots.y()));
    }

    PlotCurve strangers{tr("Different fingers"), {}, strangersColour, true};
    PlotCurve mates{tr("Same finger"), {}, sameFingerColour, true};
    for (int bin = 0; bin < histogramBins; ++bin) {
        const double left = scores.to * bin / histogramBins;
        const double right = scores.to * (bin + 1) / histogramBins;
        const ConfusionMatrix low = rates.at(scoreAt(left));
        const ConfusionMatrix high = rates.at(scoreAt(right));
        for (const double across : {left, right}) {
            strangers.points.emplace_back(across, rootOf(low.falseAcceptRate() - high.falseAcceptRate()));
            mates.points.emplace_back(across, rootOf(high.falseRejectRate() - low.falseRejectRate()));
        }
    }

    const ConfusionMatrix equal = rates.atEqualError();
    const double eer = equal.meanErrorRate();
    const QString eerText = tr("EER %1").arg(percentText(eer));
    const auto shares = [](const QString& title) {
        return percentAxis(title, rootOf, 0, 1, {0, 1, 5, 10, 25, 50, 100});
    };
    const auto deviates = [](const QString& title) {
        return percentAxis(title, deviateOf, leastDetRate, greatestDetRate, {0.01, 0.1, 1, 5, 20, 50});
    };
    histograms_->setContent({scores, shares(tr("Pairs of their kind, %")), {strangers, mates}});
    scores.title = tr("Threshold");
    rates_->setContent({scores,
                        shares(tr("Errors, %")),
                        {falseAccepts, falseRejects},
                        PlotMark{{placeOfScore(equal.threshold), rootOf(eer)}, eerText}});
    det_->setContent(
        {deviates(tr("FAR, %")), deviates(tr("FRR, %")), {det}, PlotMark{{deviateOf(eer), deviateOf(eer)}, eerText}});
}

void ErrorPlots::setThreshold(const ConfusionMatrix& outcome) {
    rates_->setCursorAt(placeOfScore(outcome.threshold));
    histograms_->setCursorAt(placeOfScore(outcome.threshold));
    det_->setCursorAt(deviateOf(outcome.falseAcceptRate()), deviateOf(outcome.falseRejectRate()));
}

QImage drawErrorPlots(const ErrorRates& rates, std::optional<double> threshold) {
    constexpr QSize size(1200, 400);
    constexpr int sharpness = 2;
    applyTheme(Theme::Light);
    ErrorPlots plots;
    plots.setRates(rates);
    plots.setThreshold(threshold ? rates.at(*threshold) : rates.atEqualError());
    plots.resize(size);
    plots.setAttribute(Qt::WA_DontShowOnScreen);
    plots.show();
    QApplication::processEvents(); // A chart lays itself out from the event loop.
    QImage image(size * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    plots.render(&image);
    return image;
}

} // namespace ridgemark
