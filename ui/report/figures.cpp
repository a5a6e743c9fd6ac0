#include "ui/report/figures.h"

#include "engine/casework/pairs.h"
#include "engine/inspection/adjusted_view.h"
#include "engine/preparation/adjusted_geometry.h"
#include "engine/preparation/tones.h"
#include "ui/overlays/markers.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/qt_geometry.h"
#include "ui/pictures/view_transform.h"
#include "ui/report/sections.h"

#include <QCoreApplication>
#include <QPainter>

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

/// Larger originals are reduced to this, which the report's limits say.
constexpr double mostFigurePixels = 25e6;

/// With the scale that the case keeps, so that none is estimated again.
Print scaledPrint(const MarkedPrint& marked) {
    Print print = marked.print;
    print.scale = marked.scale;
    return print;
}

/// The pixels go into a PDF as they are, and the viewer scales them.
void paintFigure(QPainter& painter, const QRectF& frame, const cv::Mat& pixels, const Affine& toOriginal,
                 const Affine& toFrame, const Scale& scale) {
    painter.save();
    painter.fillRect(frame, QColor(232, 232, 232));
    painter.setClipRect(frame);
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(toQt(Affine::translation({-0.5, -0.5}).then(toOriginal).then(toFrame)), true);
    painter.drawImage(0, 0,
                      QImage(pixels.data, pixels.cols, pixels.rows, static_cast<qsizetype>(pixels.step),
                             pixels.channels() == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888));
    painter.restore();

    paintScaleBar(painter, scale, toFrame, frame);
    painter.restore();
    painter.setPen(QPen(Qt::black, 0.6));
    painter.drawRect(frame);
}

Affine fitting(const Polygon& shape, const Affine& orientation, const QRectF& frame) {
    const cv::Size size(static_cast<int>(frame.width()), static_cast<int>(frame.height()));
    return ViewTransform{}
        .orientedAs(orientation)
        .fitted(shape, size)
        .toPane(size)
        .then(Affine::translation(fromQt(frame.topLeft())));
}

/// The screen's grey for a mark without a grade is lost on paper.
MarkerLook gradedLook(const Minutia& minutia, const Affine& toFrame) {
    MarkerLook look = lookOf(minutia, toFrame, true);
    if (minutia.confidence == Confidence::Unstated) {
        look.colour = ink::winner;
    }
    return look;
}

/// The turn that best lays the paired marks of one side on those of the other, by least squares.
double turnOntoKnown(const Chart& chart) {
    double along = 0;
    double across = 0;
    Point questionedSum;
    Point knownSum;
    for (const ChartPair& pair : chart.pairs) {
        const Point questioned = chart.questioned.orientation(pair.questioned.position);
        const Point known = chart.known.orientation(pair.known.position);
        along += questioned.dot(known);
        across += known.cross(questioned);
        questionedSum += questioned;
        knownSum += known;
    }
    const auto count = static_cast<double>(chart.pairs.size());
    return std::atan2(across - knownSum.cross(questionedSum) / count, along - questionedSum.dot(knownSum) / count);
}

ChartSide keptSide(const MarkedPrint& marked) {
    return chartSideOf(scaledPrint(marked), marked.marks);
}

} // namespace

void paintOriginal(QPainter& painter, const QRectF& frame, const MarkedPrint& marked) {
    const cv::Size size = marked.print.image->pixels.size();
    cv::Mat pixels = displayedOriginal(*marked.print.image);
    const double reduction = std::max(1.0, std::sqrt(size.area() / mostFigurePixels));
    if (reduction > 1) {
        cv::resize(pixels, pixels, {}, 1 / reduction, 1 / reduction, cv::INTER_AREA);
    }
    const Affine toFrame = fitting(outlineOf(size), {}, frame);
    paintFigure(painter, frame, pixels, Affine::similarity(reduction, 0, {-0.5, -0.5}), toFrame, marked.scale);
    painter.setPen(QPen(ink::region, 1.2));
    painter.drawPolygon(toQt(toFrame).map(toQt(marked.print.region)));
}

void paintAdjusted(QPainter& painter, const QRectF& frame, const MarkedPrint& marked) {
    paintMarked(painter, frame, {marked.print, marked.scale});
}

void paintMarked(QPainter& painter, const QRectF& frame, const MarkedPrint& marked,
                 const std::vector<PairLabel>& labels) {
    Polygon shown = subjectOf(marked.print);
    for (const Minutia& minutia : marked.marks.minutiae) {
        shown.push_back(minutia.position);
    }
    const Affine toFrame = fitting(shown, orientationOf(marked.print), frame);
    const AdjustedPixels toned = adjustedPixels(scaledPrint(marked));
    paintFigure(painter, frame, toned.grey, toned.toOriginal, toFrame, marked.scale);
    painter.setClipRect(frame);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Minutia& minutia : marked.marks.minutiae) {
        paintMarker(painter, gradedLook(minutia, toFrame), toQt(toFrame(minutia.position)));
    }
    paintOverlays(painter, {.layers = {Layer::SingularPoints}, .marks = marked.marks, .pairs = labels}, toFrame, frame);
    const PrintState state{.adjusted =
                               std::make_shared<const AdjustedPicture>(AdjustedPicture{{}, isInverted(marked.print)})};
    paintBadges(painter, state.badges(BaseLayer::Adjusted, toFrame), frame);
}

Pages::Picture markedPicture(const MarkedPrint& marked, const QString& caption) {
    return {[marked](QPainter& painter, const QRectF& frame) { paintMarked(painter, frame, marked); },
            Report::tr("%1. Minutiae: %L2.").arg(caption).arg(marked.marks.minutiae.size())};
}

void paintMarkLegend(QPainter& painter, const QRectF& frame) {
    const auto graded = [](Confidence confidence) {
        return gradedLook({.type = MinutiaType::Ending, .confidence = confidence}, {});
    };
    const QColor ungraded = graded(Confidence::Unstated).colour;
    const std::vector<std::pair<MarkerLook, QString>> entries{
        {{.marker = Marker::Ending, .colour = ungraded}, Figures::tr("Ending")},
        {{.marker = Marker::Bifurcation, .colour = ungraded}, Figures::tr("Bifurcation")},
        {{.marker = Marker::UnknownType, .colour = ungraded}, Figures::tr("Type unknown")},
        {{Marker::Core}, Figures::tr("Core")},
        {{Marker::Delta}, Figures::tr("Delta")},
        {{.colour = ungraded, .examiners = true}, Figures::tr("By the examiner")},
        {graded(Confidence::Unstated), Figures::tr("Not graded")},
        {graded(Confidence::Green), Figures::tr("High confidence")},
        {graded(Confidence::Yellow), Figures::tr("Moderate")},
        {graded(Confidence::Red), Figures::tr("Low")},
        {graded(Confidence::Orange), Figures::tr("Marked after the analysis")}};
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF cell(frame.topLeft(), QSizeF(32, frame.height() / 3 - 3));
    for (const auto& [look, name] : entries) {
        const double width = 37 + painter.boundingRect(frame, 0, name).width();
        if (cell.left() + width > frame.right()) {
            cell.moveTopLeft({frame.left(), cell.bottom() + 3});
        }
        painter.fillRect(cell, QColor(205, 205, 205));
        paintMarker(painter, look, {cell.left() + 13, cell.center().y()});
        painter.setPen(Qt::black);
        painter.drawText(cell.translated(37, 0), Qt::AlignVCenter | Qt::TextDontClip, name);
        cell.translate(width + 20, 0);
    }
}

std::vector<ChartPair> heldPairs(const std::map<PairKey, PairDecision>& decisions, PrintPair prints,
                                 const Marks& questioned, const Marks& known) {
    std::vector<ChartPair> pairs;
    for (const auto& [marks, decision] : decidedPairs({.pairs = decisions}, prints)) {
        const Minutia* one = findMark(questioned.minutiae, marks.questioned);
        const Minutia* other = findMark(known.minutiae, marks.known);
        if (decision.held() && one != nullptr && other != nullptr) {
            pairs.push_back({QString::number(decision.number), *one, *other});
        }
    }
    return pairs;
}

std::vector<PairLabel> pairLabels(const std::vector<ChartPair>& pairs, Role role) {
    std::vector<PairLabel> labels;
    labels.reserve(pairs.size());
    for (const ChartPair& pair : pairs) {
        labels.push_back({inRole(pair, role).position, pair.label, true});
    }
    return labels;
}

Chart examinersChart(const MarkedPrint& questioned, const MarkedPrint& known, std::vector<ChartPair> pairs) {
    Chart chart{keptSide(questioned), keptSide(known), std::move(pairs), true};
    if (chart.pairs.size() > 2) {
        chart.questioned.orientation = chart.questioned.orientation.then(Affine::similarity(1, turnOntoKnown(chart)));
    }
    return chart;
}

Chart machinesChart(const KeptRun& run) {
    return chartOf(keptSide(run.questioned), keptSide(run.known), run.comparison.match);
}

} // namespace ridgemark
