#include "ui/plots/curve_plot.h"

#include <QApplication>
#include <QAreaSeries>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace ridgemark {
namespace {

QFont plotFont(bool bold = false) {
    QFont font = QApplication::font();
    font.setPixelSize(bold ? 12 : 11);
    font.setBold(bold);
    return font;
}

QCategoryAxis* chartAxis(const PlotAxis& axis) {
    const QPalette colours = QApplication::palette();
    auto* made = new QCategoryAxis;
    made->setStartValue(axis.from - 1);
    for (const auto& [value, text] : axis.ticks) {
        if (value >= axis.from && value <= axis.to) {
            made->append(text, value);
        }
    }
    made->setRange(axis.from, axis.to);
    made->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    made->setTruncateLabels(false);
    made->setLineVisible(false);
    made->setGridLineColor(colours.color(QPalette::Midlight));
    made->setLabelsFont(plotFont());
    made->setLabelsColor(colours.color(QPalette::Shadow));
    made->setTitleText(axis.title);
    made->setTitleFont(plotFont());
    made->setTitleBrush(colours.shadow());
    return made;
}

QAbstractSeries* chartSeries(const PlotCurve& curve) {
    QColor colour = QApplication::palette().color(curve.colour);
    auto* line = new QLineSeries;
    line->replace(curve.points);
    line->setPen(QPen(colour, 1.8));
    if (!curve.filled) {
        return line;
    }
    auto* area = new QAreaSeries(line);
    line->setParent(area);
    area->setPen(QPen(colour, 1.2));
    colour.setAlpha(90);
    area->setBrush(colour);
    return area;
}

} // namespace

PlotAxis PlotAxis::counting(const QString& title, int most) {
    const int step = std::max(most - 1, 0) / 5 + 1;
    PlotAxis axis{title, 0, std::max(most, 1) * 1.08};
    for (int tick = 0; tick <= axis.to; tick += step) {
        axis.ticks.emplace_back(tick, QLocale().toString(tick));
    }
    return axis;
}

PlotAxis PlotAxis::ofBars(const QString& title, int bars) {
    return {title, 0.5, std::max(bars, 1) + 0.5, counting(title, bars).ticks};
}

void PlotCurve::addBar(int number, double height) {
    constexpr double half = 0.35;
    points += {{number - half, 0}, {number - half, height}, {number + half, height}, {number + half, 0}};
}

CurvePlot::CurvePlot(const QString& title) {
    setAccessibleName(title);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumSize(240, 190);
    chart()->setTitle(title);
    chart()->setBackgroundVisible(false);
    chart()->setMargins({4, 4, 10, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    rebuild();
}

void CurvePlot::setContent(PlotContent content) {
    content_ = std::move(content);
    rebuild();
}

void CurvePlot::setCursorAt(double across, std::optional<double> up) {
    cursorAcross_ = across;
    cursorUp_ = up;
    viewport()->setCursor(up ? Qt::ArrowCursor : Qt::SplitHCursor);
    viewport()->update();
}

void CurvePlot::rebuild() {
    chart()->removeAllSeries();
    for (QAbstractAxis* axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    QCategoryAxis* across = chartAxis(content_.across);
    QCategoryAxis* up = chartAxis(content_.up);
    chart()->addAxis(across, Qt::AlignBottom);
    chart()->addAxis(up, Qt::AlignLeft);
    for (const PlotCurve& curve : content_.curves) {
        QAbstractSeries* series = chartSeries(curve);
        series->setName(curve.name);
        chart()->addSeries(series);
        series->attachAxis(across);
        series->attachAxis(up);
    }
    across->setRange(content_.across.from, content_.across.to);
    up->setRange(content_.up.from, content_.up.to);
    chart()->setTitleFont(plotFont(true));
    chart()->setTitleBrush(QApplication::palette().text());
    chart()->legend()->setVisible(content_.curves.size() > 1);
    chart()->legend()->setFont(plotFont());
    chart()->legend()->setLabelColor(QApplication::palette().color(QPalette::Text));
    viewport()->update();
}

QPointF CurvePlot::placeOf(QPointF value) const {
    const auto share = [](const PlotAxis& axis, double at) {
        return std::clamp((at - axis.from) / (axis.to - axis.from), 0.0, 1.0);
    };
    const QRectF area = chart()->plotArea();
    return area.bottomLeft() +
           QPointF(area.width() * share(content_.across, value.x()), -area.height() * share(content_.up, value.y()));
}

void CurvePlot::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, QApplication::palette().window());
    painter->fillRect(chart()->plotArea(), QApplication::palette().base());
}

void CurvePlot::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const QRectF area = chart()->plotArea();
    painter->setPen(QPen(QApplication::palette().text(), 1.2));
    painter->setFont(plotFont());
    if (const std::optional<PlotMark>& mark = content_.mark) {
        const QPointF place = placeOf(mark->position);
        painter->drawEllipse(place, 5, 5);
        const double width = painter->fontMetrics().horizontalAdvance(mark->text);
        painter->drawText(
            QPointF(std::min(place.x() + 8, area.right() - width), std::max(place.y() - 10, area.top() + 12)),
            mark->text);
    }
    if (cursorAcross_) {
        const QPointF place = placeOf({*cursorAcross_, cursorUp_.value_or(content_.up.to)});
        painter->setBrush(QApplication::palette().text());
        painter->drawEllipse(place, 2.5, 2.5);
        if (!cursorUp_) {
            painter->drawLine(place, QPointF(place.x(), area.bottom()));
        }
    }
}

void CurvePlot::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::PaletteChange) {
        rebuild();
    }
    QChartView::changeEvent(event);
}

void CurvePlot::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void CurvePlot::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && cursorAcross_ && !cursorUp_) {
        const QRectF area = chart()->plotArea();
        const double share = std::clamp((mapToScene(event->pos()).x() - area.left()) / area.width(), 0.0, 1.0);
        emit dragged(std::lerp(content_.across.from, content_.across.to, share));
    }
}

} // namespace ridgemark
