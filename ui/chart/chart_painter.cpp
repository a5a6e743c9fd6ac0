#include "engine/core/version.h"
#include "ui/chart/chart.h"
#include "ui/chart/chart_layout.h"
#include "ui/document/print_text.h"
#include "ui/overlays/markers.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/qt_geometry.h"
#include "ui/pictures/view_transform.h"

#include <QCoreApplication>
#include <QPainter>

namespace ridgemark {
namespace {

class ChartPainter {
    Q_DECLARE_TR_FUNCTIONS(ChartPainter)

public:
    ChartPainter(QPainter& painter, const Chart& chart) : painter_(painter), chart_(chart), layout_(chart) {}

    void paintSide(Role role) const {
        const ChartSide& side = inRole(chart_, role);
        const QRectF frame = ChartLayout::picture(role);
        const Affine& toChart = layout_.toChart(role);
        painter_.drawImage(frame, pictureOf(role));
        painter_.setPen(QPen(Qt::black, 0.8));
        painter_.drawRect(frame);
        paintPairs(role);
        if (const std::optional<Scale> scale = scaleSoFar(side.print, side.state)) {
            paintScaleBar(painter_, *scale, toChart, frame);
        }
        paintBadges(painter_, side.state.badges(side.layer, toChart), frame);

        useFont(15, true);
        const QString title = tr("%1: %2").arg(roleName(role), displayName(side.print));
        const QRectF above(frame.left(), frame.top() - ChartLayout::numberRoom - 26, frame.width(), 22);
        painter_.drawText(above, Qt::AlignVCenter,
                          QFontMetricsF(painter_.font()).elidedText(title, Qt::ElideMiddle, above.width()));
        useFont(12);
        const QRectF below(frame.left(), frame.bottom() + ChartLayout::numberRoom + 2, frame.width(), 54);
        painter_.drawText(below, Qt::TextWordWrap, captionOf(role));
    }

    void paintLegend() const {
        const double left = ChartLayout::picture(Role::Questioned).left();
        const double width = ChartLayout::picture(Role::Known).right() - left;
        std::vector<std::pair<MarkerLook, QString>> entries{
            {{Marker::Ending}, tr("Ridge ending")},
            {{Marker::Bifurcation}, tr("Bifurcation")},
            {{Marker::UnknownType}, tr("Type unknown")},
            {{.marker = Marker::Ending, .examiners = true}, tr("Marked by the examiner")}};
        if (std::ranges::any_of(chart_.pairs, &ChartPair::estimate)) {
            entries.emplace_back(MarkerLook{Marker::Settled}, tr("The SOM's estimate"));
        }
        if (std::ranges::any_of(
                chart_.pairs, [](const ChartPair& pair) { return pair.questioned.confidence == Confidence::Orange; })) {
            entries.emplace_back(lookOf({.type = MinutiaType::Ending, .confidence = Confidence::Orange}, {}),
                                 tr("Marked after the analysis"));
        }
        QRectF row(left, chartSize.height() - 62, width, 22);
        for (const auto& [look, name] : entries) {
            painter_.fillRect(QRectF(row.topLeft(), QSizeF(32, row.height())), QColor(205, 205, 205));
            paintMarker(painter_, look, {row.left() + 12, row.center().y()});
            useFont(12);
            painter_.drawText(row.adjusted(38, 0, 0, 0), Qt::AlignVCenter, name);
            row.setLeft(row.left() + 62 + QFontMetricsF(painter_.font()).horizontalAdvance(name));
        }
        const QRectF foot(left, row.bottom() + 6, width, 20);
        painter_.drawText(foot, Qt::AlignVCenter, pairsText());
        painter_.drawText(foot, Qt::AlignVCenter | Qt::AlignRight,
                          tr("Ridgemark %1").arg(QString::fromStdString(std::string(version()))));
    }

private:
    /// Only what the frame shows goes into the file.
    [[nodiscard]] QImage pictureOf(Role role) const {
        const QRectF frame = ChartLayout::picture(role);
        QImage picture((frame.size() * layout_.pixelsPerUnit()).toSize(), QImage::Format_RGB32);
        picture.fill(QColor(225, 225, 225));
        QPainter painter(&picture);
        const ChartSide& side = inRole(chart_, role);
        const Affine toPicture = layout_.toChart(role)
                                     .then(Affine::translation(-fromQt(frame.topLeft())))
                                     .then(Affine::similarity(picture.width() / frame.width(), 0));
        side.state.paint(painter, side.layer, toPicture);
        if (!side.print.region.empty()) {
            paintRegion(painter, side.print.region, toPicture, picture.rect());
        }
        return picture;
    }

    void paintPairs(Role role) const {
        std::vector<QPointF> marks;
        marks.reserve(chart_.pairs.size());
        for (const ChartPair& pair : chart_.pairs) {
            marks.push_back(toQt(layout_.toChart(role)(inRole(pair, role).position)));
        }
        const std::vector<QPointF> places = numberPlaces(marks, ChartLayout::picture(role));
        for (std::size_t index = 0; index < marks.size(); ++index) {
            const QLineF whole(marks[index], places[index]);
            painter_.setPen(QPen(ink::minutia, 0.8));
            painter_.drawLine(whole.pointAt(7 / whole.length()), whole.pointAt(1 - 15 / whole.length()));
            const ChartPair& pair = chart_.pairs[index];
            const bool estimate = pair.estimate && role == Role::Known;
            paintMarker(painter_,
                        estimate ? MarkerLook{Marker::Settled} : lookOf(inRole(pair, role), layout_.toChart(role)),
                        marks[index]);
            useFont(chart_.examinersPairs ? 14 : 11, true);
            painter_.drawText(QRectF(places[index] - QPointF(20, 10), QSizeF(40, 20)), Qt::AlignCenter, pair.label);
        }
    }

    [[nodiscard]] QString captionOf(Role role) const {
        const ChartSide& side = inRole(chart_, role);
        QStringList parts{scaleText(scaleSoFar(side.print, side.state)),
                          tr("Picture: %1").arg(baseLayerNames().at(static_cast<int>(side.layer)))};
        for (const Adjustment& step : side.print.adjustments) {
            // The turning and mirroring that count are those of the picture, which follow.
            if (side.layer != BaseLayer::Original && !std::holds_alternative<Rotate>(step) &&
                !std::holds_alternative<Mirror>(step)) {
                parts.push_back(adjustmentText(step));
            }
        }
        if (const int turn = qRound(degrees(turnBetween(0, ViewTransform{}.orientedAs(side.orientation).angle)));
            turn != 0) {
            parts.push_back(
                (turn > 0 ? tr("Turned %L1° anticlockwise") : tr("Turned %L1° clockwise")).arg(std::abs(turn)));
        }
        return parts.join(" · ");
    }

    [[nodiscard]] QString pairsText() const {
        if (chart_.pairs.empty()) {
            return tr("No pairs are marked. Both prints are at one scale.");
        }
        return (chart_.examinersPairs ? tr("Pairs made or accepted by the examiner: %L1. Both prints are at one scale.")
                                      : tr("Pairs proposed by the machine, which finds some on different fingers too: "
                                           "%L1. Both prints are at one scale."))
            .arg(chart_.pairs.size());
    }

    void useFont(int pixels, bool bold = false) const {
        QFont font;
        font.setPixelSize(pixels);
        font.setBold(bold);
        font.setHintingPreference(QFont::PreferNoHinting);
        painter_.setFont(font);
        painter_.setPen(Qt::black);
    }

    QPainter& painter_;
    const Chart& chart_;
    ChartLayout layout_;
};

} // namespace

void paintChart(QPainter& painter, const Chart& chart) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRect({}, chartSize), Qt::white);
    const ChartPainter parts(painter, chart);
    for (const Role role : roles) {
        parts.paintSide(role);
    }
    parts.paintLegend();
    painter.restore();
}

} // namespace ridgemark
