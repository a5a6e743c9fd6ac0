#include "ui/plots/convergence_plot.h"

#include <QApplication>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QVBoxLayout>
#include <QValueAxis>

#include <algorithm>

namespace ridgemark {
namespace {

/// About one for each pixel across; more would only slow the playback.
constexpr std::size_t mostPlotPoints = 1000;
constexpr QMarginsF axisRoom(ConvergencePlot::sideRoom, 4, ConvergencePlot::sideRoom, 22);

template <typename ValueAt>
QList<QPointF> sampledCurve(std::size_t count, const ValueAt& valueAt) {
    const std::size_t stride = count / mostPlotPoints + 1;
    QList<QPointF> points;
    for (std::size_t step = 0; step < count; ++step) {
        const std::optional<double> value = valueAt(step);
        if (value && (step % stride == 0 || step + 1 == count)) {
            points.emplace_back(static_cast<double>(step), *value);
        }
    }
    return points;
}

/// Ticks at nothing, half and all of the value, with room above for the last one's label.
void spanTo(QValueAxis* axis, double top) {
    axis->setRange(0, 1.15 * top);
    axis->setTickInterval(top / 2);
}

} // namespace

class ConvergencePlot::View : public QChartView {
public:
    explicit View(ConvergencePlot& plot) : plot_(plot) {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        chart()->legend()->hide();
        chart()->setLocalizeNumbers(true);
        chart()->setBackgroundVisible(false);
        chart()->setMargins({});
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->addAxis(steps_, Qt::AlignBottom);
        addCurve(similarity_, similarityAxis_, Qt::AlignLeft);
        addCurve(rmse_, rmseAxis_, Qt::AlignRight);
        steps_->setLabelFormat("%.0f");
        steps_->setTickInterval(1);
        steps_->setTickType(QValueAxis::TicksDynamic);
        spanTo(similarityAxis_, 1);
        similarityAxis_->setLabelFormat("%.1f");
        rmseAxis_->setLabelFormat("%.0f");
        rmseAxis_->setGridLineVisible(false);
        takeColours();
    }

    void setCurves(const Trace& trace, std::span<const std::optional<double>> rmse) {
        const double last = std::max(1.0, static_cast<double>(trace.steps.size()) - 1);
        const double decade = std::pow(10, std::floor(std::log10(last)));
        // The wider interval comes first, so that no range in between gets thousands of ticks.
        steps_->setTickInterval(std::max(last, steps_->max()));
        steps_->setRange(0, last);
        steps_->setTickInterval(last < 5 * decade && decade > 1 ? decade / 2 : decade);
        similarity_->replace(
            sampledCurve(trace.steps.size(), [&](std::size_t step) { return trace.steps[step].meanSimilarity; }));
        rmse_->replace(sampledCurve(rmse.size(), [&](std::size_t step) { return rmse[step]; }));
        const double worst = rmse.empty() ? 0 : std::ranges::max(rmse).value_or(0);
        spanTo(rmseAxis_, std::max(2.0, 2 * std::ceil(worst / 2)));
        rmseAxis_->setVisible(!rmse.empty());
    }

    void setStep(int step) {
        step_ = step;
        viewport()->update();
    }

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override {
        painter->fillRect(exposed, QApplication::palette().window());
        painter->fillRect(chart()->plotArea(), QApplication::palette().base());
        QRectF seeds = chart()->plotArea();
        seeds.setWidth(seeds.width() * plot_.seedSteps_ / steps_->max());
        painter->fillRect(seeds, QApplication::palette().alternateBase());
    }

    void drawForeground(QPainter* painter, const QRectF& /*exposed*/) override {
        // What has not happened yet is veiled, so that the curve is seen to grow.
        QRectF ahead = chart()->plotArea();
        ahead.setLeft(ahead.left() + ahead.width() * step_ / steps_->max());
        QColor veil = QApplication::palette().color(QPalette::Base);
        veil.setAlpha(170);
        painter->fillRect(ahead, veil);
        painter->setPen(QPen(QApplication::palette().color(QPalette::Text), 1));
        painter->drawLine(ahead.topLeft(), ahead.bottomLeft());
    }

    void resizeEvent(QResizeEvent* event) override {
        // First, or the axes are laid out for the old area.
        chart()->setPlotArea(QRectF(rect()).marginsRemoved(axisRoom));
        QChartView::resizeEvent(event);
        chart()->layout()->invalidate();
    }

    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange) {
            takeColours();
        }
        QChartView::changeEvent(event);
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons().testFlag(Qt::LeftButton)) {
            emit plot_.stepChosen(qRound(chart()->mapToValue(mapToScene(event->pos()), similarity_).x()));
        }
    }

private:
    void addCurve(QLineSeries* series, QValueAxis* axis, Qt::Alignment side) {
        axis->setTickType(QValueAxis::TicksDynamic);
        chart()->addSeries(series);
        chart()->addAxis(axis, side);
        series->attachAxis(steps_);
        series->attachAxis(axis);
    }

    void takeColours() {
        const QPalette colours = QApplication::palette();
        QFont small = QApplication::font();
        small.setPixelSize(10);
        for (QValueAxis* axis : {steps_, similarityAxis_, rmseAxis_}) {
            axis->setLabelsFont(small);
            axis->setTruncateLabels(false);
            axis->setLineVisible(false);
            axis->setGridLineColor(colours.color(QPalette::Midlight));
        }
        steps_->setLabelsColor(colours.color(QPalette::Shadow));
        similarityAxis_->setLabelsColor(colours.color(QPalette::Link));
        rmseAxis_->setLabelsColor(colours.color(QPalette::LinkVisited));
        similarity_->setPen(QPen(colours.link(), 1.6));
        rmse_->setPen(QPen(colours.linkVisited(), 1.6));
    }

    ConvergencePlot& plot_;
    // The chart takes these over.
    QValueAxis* steps_ = new QValueAxis;
    QValueAxis* similarityAxis_ = new QValueAxis;
    QValueAxis* rmseAxis_ = new QValueAxis;
    QLineSeries* similarity_ = new QLineSeries;
    QLineSeries* rmse_ = new QLineSeries;
    int step_ = 0;
};

ConvergencePlot::ConvergencePlot(QWidget* parent) : QWidget(parent), view_(new View(*this)) {
    setAccessibleName(tr("Convergence of the SOM"));
    setFixedHeight(76);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view_);
}

void ConvergencePlot::setCurves(const Trace& trace, std::span<const std::optional<double>> rmse) {
    view_->setCurves(trace, rmse);
}

void ConvergencePlot::setSeedSteps(int steps) {
    seedSteps_ = steps;
}

void ConvergencePlot::setStep(int step) {
    view_->setStep(step);
}

} // namespace ridgemark
