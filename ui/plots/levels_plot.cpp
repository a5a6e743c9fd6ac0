#include "ui/plots/levels_plot.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ridgemark {
namespace {

constexpr double levelsInset = 6;

} // namespace

LevelsPlot::LevelsPlot() {
    setAccessibleName(tr("Histogram"));
    setToolTip(tr("Drag the handles for black, middle grey and white"));
    setFixedHeight(84);
}

void LevelsPlot::setHistogram(const ToneHistogram& histogram) {
    histogram_ = histogram;
    update();
}

void LevelsPlot::setLevels(const Levels& levels) {
    levels_ = levels;
    update();
}

double LevelsPlot::xOf(double tone) const {
    return levelsInset + tone * (width() - 2 * levelsInset);
}

void LevelsPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double floor = height() - 12;
    painter.fillRect(QRectF(xOf(0), 0, xOf(1) - xOf(0), floor), palette().base());
    // By square roots, or the paper's one grey would flatten all of the ridges'.
    const double tallest = std::max(std::ranges::max(histogram_), 1e-9);
    QPolygonF outline({QPointF(xOf(0), floor)});
    for (std::size_t grey = 0; grey < histogram_.size(); ++grey) {
        outline.push_back(
            {xOf(static_cast<double>(grey) / 255), floor * (1 - 0.95 * std::sqrt(histogram_.at(grey) / tallest))});
    }
    outline.push_back({xOf(1), floor});
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().shadow());
    painter.drawPolygon(outline);
    int shade = 0;
    for (const double tone : handles()) {
        const double x = xOf(tone);
        painter.fillRect(QRectF(x - 0.5, 0, 1, floor), palette().highlight());
        painter.setPen(palette().color(QPalette::Shadow));
        painter.setBrush(QColor(shade, shade, shade));
        painter.drawPolygon(QPolygonF({QPointF(x, floor), QPointF(x - 5.5, floor + 11), QPointF(x + 5.5, floor + 11)}));
        shade += 127;
    }
}

void LevelsPlot::mousePressEvent(QMouseEvent* event) {
    const std::array tones = handles();
    held_ =
        std::ranges::min_element(tones, {}, [&](double tone) { return std::abs(xOf(tone) - event->position().x()); }) -
        tones.begin();
    emit grabbed();
}

void LevelsPlot::mouseMoveEvent(QMouseEvent* event) {
    constexpr double oneGrey = 1.0 / 255;
    const double tone = std::round(255 * (event->position().x() - xOf(0)) / (xOf(1) - xOf(0))) / 255;
    Levels levels = levels_;
    if (held_ == 0) {
        levels.black = std::max(0.0, std::min(tone, levels.white - oneGrey));
    } else if (held_ == 2) {
        levels.white = std::min(1.0, std::max(tone, levels.black + oneGrey));
    } else {
        levels.gamma = -std::log2(std::clamp((tone - levels.black) / (levels.white - levels.black), 0.02, 0.93));
    }
    emit dragged(levels);
}

std::array<double, 3> LevelsPlot::handles() const {
    return {levels_.black, std::lerp(levels_.black, levels_.white, std::pow(0.5, levels_.gamma)), levels_.white};
}

} // namespace ridgemark
