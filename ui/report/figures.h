#pragma once

#include "engine/casework/examination/case.h"
#include "ui/chart/chart.h"
#include "ui/overlays/scene.h"
#include "ui/report/pages.h"

// The pictures of a report. They come from what a case keeps, with no new analysis, and are slow for a large image.
namespace ridgemark {

/// The whole original as it is displayed, with the outline of its region.
void paintOriginal(QPainter& painter, const QRectF& frame, const MarkedPrint& marked);

/// The region, adjusted and turned.
void paintAdjusted(QPainter& painter, const QRectF& frame, const MarkedPrint& marked);

/// The same, with its marks in the colours of the examiner's confidence.
void paintMarked(QPainter& painter, const QRectF& frame, const MarkedPrint& marked,
                 const std::vector<PairLabel>& labels = {});
/// That picture, with the number of its minutiae after the caption.
[[nodiscard]] Pages::Picture markedPicture(const MarkedPrint& marked, const QString& caption);
/// Explains the marks in up to three rows.
void paintMarkLegend(QPainter& painter, const QRectF& frame);

/// The pairs that an examiner holds, by number. Those whose marks are gone are left out.
[[nodiscard]] std::vector<ChartPair> heldPairs(const std::map<PairKey, PairDecision>& decisions, PrintPair prints,
                                               const Marks& questioned, const Marks& known);
[[nodiscard]] std::vector<PairLabel> pairLabels(const std::vector<ChartPair>& pairs, Role role);

/// With the questioned print turned to lie like the known one.
[[nodiscard]] Chart examinersChart(const MarkedPrint& questioned, const MarkedPrint& known,
                                   std::vector<ChartPair> pairs);
[[nodiscard]] Chart machinesChart(const KeptRun& run);

} // namespace ridgemark
