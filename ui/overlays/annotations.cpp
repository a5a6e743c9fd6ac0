#include "ui/overlays/markers.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/inks.h"
#include "ui/pictures/qt_geometry.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>

namespace ridgemark {
namespace {

struct Overlays {
    Q_DECLARE_TR_FUNCTIONS(Overlays)
};

QString lengthText(const Scale& scale, const QString& millimetres) {
    return (scale.source == ScaleSource::Estimated ? Overlays::tr("about %1 mm") : Overlays::tr("%1 mm"))
        .arg(millimetres);
}

} // namespace

void paintRegion(QPainter& painter, const Polygon& region, const Affine& toDevice, const QRectF& visible) {
    const QPolygonF corners = toQt(toDevice).map(toQt(region));
    QPainterPath outside;
    outside.addRect(visible);
    outside.addPolygon(corners);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(outside, ink::outsideRegion);
    painter.restore();
    painter.setPen(QPen(ink::region, 1));
    painter.drawPolygon(corners);
}

QString measurementText(const MeasuredLine& line) {
    const double pixels = distance(line.from, line.to);
    QString text = line.scale ? lengthText(*line.scale, QLocale().toString(line.scale->millimetres(pixels), 'f', 2))
                              : Overlays::tr("%L1 px").arg(pixels, 0, 'f', 1);
    if (line.ridges && (line.ridges->clear || !line.ridges->crossings.empty())) {
        text = (line.ridges->clear ? Overlays::tr("%1 · ridges between: %L2")
                                   : Overlays::tr("%1 · ridges between: %L2, partly unclear"))
                   .arg(text)
                   .arg(line.ridges->crossings.size());
    }
    return text;
}

void paintMeasuredLine(QPainter& painter, const MeasuredLine& line, const Affine& toDevice, const QRectF& visible) {
    const QLineF shown(toQt(toDevice(line.from)), toQt(toDevice(line.to)));
    const double angle = angleOf(fromQt(shown.p2() - shown.p1()));
    const auto tickAt = [across = toQt(directionOf(angle + pi / 2))](QPointF at, double reach) {
        return QLineF(at - across * reach, at + across * reach);
    };
    paintEdgedLines(painter, {shown, tickAt(shown.p1(), 8), tickAt(shown.p2(), 8)}, ink::label, 1);
    if (line.ridges) {
        QList<QLineF> ticks;
        for (const Point crossing : line.ridges->crossings) {
            ticks.push_back(tickAt(toQt(toDevice(crossing)), 4));
        }
        paintEdgedLines(painter, ticks, ink::core, 1.5);
    }
    // Above the line's upper end, where it hides no ridge that was counted.
    const QString text = measurementText(line);
    const QPointF upper = shown.y1() < shown.y2() ? shown.p1() : shown.p2();
    const double width = labelWidth(painter, text);
    const QPointF corner(std::max(visible.left(), std::min(upper.x() - width / 2, visible.right() - width)),
                         std::max(upper.y() - 12, visible.top() + 16));
    paintLabel(painter, corner, text, ink::label);
}

void paintScaleBar(QPainter& painter, const Scale& scale, const Affine& toDevice, const QRectF& visible) {
    constexpr double longestBar = 110;
    const double longest = scale.millimetres(longestBar / toDevice.scale());
    const double decade = std::pow(10, std::floor(std::log10(longest)));
    double millimetres = decade;
    for (const double multiple : {2, 5}) {
        millimetres = multiple * decade <= longest ? multiple * decade : millimetres;
    }
    const QPointF left = visible.bottomLeft() + QPointF(14, -14);
    const QPointF right = left + QPointF(longestBar * millimetres / longest, 0);
    const QPointF tick(0, 4);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintEdgedLines(painter, {{left, right}, {left - tick, left + tick}, {right - tick, right + tick}}, ink::label,
                    1.5);
    paintLabel(painter, left + QPointF(0, -8), lengthText(scale, QLocale().toString(millimetres)), ink::label);
    painter.restore();
}

void paintBadges(QPainter& painter, const QStringList& badges, const QRectF& visible) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QPointF corner = visible.topLeft() + QPointF(6, 20);
    for (const QString& badge : badges) {
        const QString padded = ' ' + badge + ' ';
        paintLabel(painter, corner, padded, Qt::black, ink::badge);
        corner.rx() += labelWidth(painter, padded) + 4;
    }
    painter.restore();
}

} // namespace ridgemark
