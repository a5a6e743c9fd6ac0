#include "ui/plots/score_plot.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ridgemark {

ScorePlot::ScorePlot() {
    setAccessibleName(tr("The score against the reference pairs"));
    setToolTip(tr("Each bar holds the middle 90% of the reference pairs' scores, with a gap at the median.\n"
                  "Its whiskers reach the lowest and the highest. The upright line is this score."));
    setFixedHeight(96);
    hide();
}

void ScorePlot::setScore(double score, const std::optional<ScorePlacement>& placement) {
    score_ = score;
    placement_ = placement.value_or(ScorePlacement{});
    setVisible(placement.has_value());
    update();
}

void ScorePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    const QRectF area = QRectF(rect()).adjusted(0, 0, 0, -16);
    painter.fillRect(area, palette().base());
    // Logarithmic above 1, since different fingers score within a sliver of the same fingers' range.
    const double top =
        std::max({1.0, score_, placement_.sameFinger.spread.back(), placement_.differentFingers.spread.back()});
    const auto xOf = [&](double score) { return 10 + (area.width() - 22) * std::log1p(score) / std::log1p(top); };

    for (const double tick :
         top > 2 ? std::vector<double>{0, 1, 3, 10, 30, 100, 300} : std::vector<double>{0, 0.25, 0.5, 0.75, 1}) {
        if (tick <= top) {
            painter.fillRect(QRectF(std::round(xOf(tick)), area.top(), 1, area.height()), palette().midlight());
            painter.setPen(palette().color(QPalette::Shadow));
            painter.drawText(QRectF(xOf(tick) - 20, area.bottom(), 40, 16), Qt::AlignCenter, QLocale().toString(tick));
        }
    }
    const auto paintGroup = [&](const Standing& group, double y, const QString& name, QColor colour) {
        const auto& [lowest, low, median, high, highest] = group.spread;
        painter.setPen(QPen(colour, 1.2));
        painter.drawLines({QLineF(xOf(lowest), y, xOf(highest), y), QLineF(xOf(lowest), y - 4, xOf(lowest), y + 4),
                           QLineF(xOf(highest), y - 4, xOf(highest), y + 4)});
        painter.fillRect(QRectF(xOf(low), y - 6, std::max(4.0, xOf(high) - xOf(low)), 12), colour);
        painter.fillRect(QRectF(xOf(median), y - 6, 1.2, 12), palette().base());
        // On the side that the score's line leaves free.
        painter.drawText(QRectF(8, y - 23, area.width() - 16, 15),
                         xOf(score_) < area.center().x() ? Qt::AlignRight : Qt::AlignLeft, name);
    };
    paintGroup(placement_.differentFingers, 28, tr("Different fingers"), palette().color(QPalette::LinkVisited));
    paintGroup(placement_.sameFinger, 66, tr("Same finger"), palette().color(QPalette::Link));
    const double x = xOf(score_);
    painter.fillRect(QRectF(x - 1, area.top(), 2, area.height()), palette().text());
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    painter.drawPolygon(QPolygonF({QPointF(x - 5, 0), QPointF(x + 5, 0), QPointF(x, 7)}));
}

} // namespace ridgemark
