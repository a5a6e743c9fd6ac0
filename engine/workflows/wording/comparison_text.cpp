#include "engine/workflows/wording/comparison_text.h"

#include <QCoreApplication>

namespace ridgemark {
namespace {

struct ComparisonText {
    Q_DECLARE_TR_FUNCTIONS(ComparisonText)
};

} // namespace

QString againstDifferentFingers(const ScorePlacement& placement) {
    const auto& [pairs, asHigh, spread] = placement.differentFingers;
    if (asHigh == 0) {
        return ComparisonText::tr("Higher than all %L1 different-finger reference pairs.").arg(pairs);
    }
    return ComparisonText::tr("Up to %L1 of %L2 different-finger reference pairs scored as high.")
        .arg(asHigh)
        .arg(pairs);
}

QString againstSameFinger(const ScorePlacement& placement) {
    const auto& [pairs, asLow, spread] = placement.sameFinger;
    if (asLow == 0) {
        return ComparisonText::tr("Lower than all %L1 same-finger reference pairs.").arg(pairs);
    }
    return ComparisonText::tr("Up to %L1 of %L2 same-finger reference pairs scored as low.").arg(asLow).arg(pairs);
}

QString referenceSource(const ScorePlacement& placement) {
    const QString overlap =
        placement.greatestOverlap
            ? ComparisonText::tr("%L1 to %L2 mm²").arg(placement.leastOverlap).arg(*placement.greatestOverlap)
            : ComparisonText::tr("%L1 mm² or more").arg(placement.leastOverlap);
    return ComparisonText::tr("Reference pairs: overlaps of %1, from %2 and simulated marks cut from them.")
        .arg(overlap, QString::fromStdString(placement.source));
}

} // namespace ridgemark
