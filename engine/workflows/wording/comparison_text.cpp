#include "engine/workflows/wording/comparison_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace ridgemark {
namespace {

struct ComparisonText {
    Q_DECLARE_TR_FUNCTIONS(ComparisonText)
};

} // namespace

QStringList findingsText(const Comparison& comparison) {
    const Match& match = comparison.match;
    if (comparison.options.method == Method::Classic) {
        return {ComparisonText::tr("Neurons settled: %L1 of %L2")
                    .arg(std::ranges::count_if(match.pairs, &Correspondence::settled))
                    .arg(match.pairs.size())};
    }
    // The area that agrees is left out: parallel ridges line up on any two fingers, so it is large for strangers too.
    const auto differing = std::ranges::count(match.mesh, Agreement::Disagrees, &MeshNode::agreement);
    const double area = match.overlapSquareMillimetres * static_cast<double>(differing) /
                        std::max(1.0, static_cast<double>(match.mesh.size()));
    return {ComparisonText::tr("Pairs proposed: %L1").arg(match.pairs.size()),
            ComparisonText::tr("Clear minutiae on one print only: %L1")
                .arg(match.unpairedQuestioned.size() + match.unpairedKnown.size()),
            ComparisonText::tr("Area compared: %L1 mm²").arg(match.overlapSquareMillimetres, 0, 'f', 0),
            ComparisonText::tr("Clear ridges differ in %L1 mm²").arg(area, 0, 'f', 1)};
}

QString cautionOnPairs(const Comparison& comparison) {
    return comparison.cannotAssess || (comparison.placement && comparison.placement->differentFingers.asExtreme == 0)
               ? QString()
               : ComparisonText::tr("The machine finds pairs and similar ridges on different fingers too.");
}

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
