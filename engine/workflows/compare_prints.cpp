#include "engine/workflows/compare_prints.h"

#include "engine/matching/classic/classic_som.h"
#include "engine/matching/classic/neurons.h"
#include "engine/matching/guided/guided_som.h"

#include <opencv2/core.hpp>

namespace ridgemark {
namespace {

bool withinRegion(const WorkingImage& working, Point position) {
    const cv::Point pixel = position;
    return cv::Rect({}, working.grey.size()).contains(pixel) && (working.region.empty() || working.region(pixel) != 0);
}

Comparison compareByClassicSom(const PreparedPrint& questioned, const PreparedPrint& known,
                               const CompareOptions& options, const Progress& progress) {
    Comparison comparison{options};
    const std::vector<Minutia> neurons = classicNeurons(questioned.minutiae);
    comparison.cannotAssess = classicRefusal(neurons);
    if (comparison.cannotAssess) {
        return comparison;
    }
    if (const std::optional<Message> warning = classicWarning(neurons)) {
        comparison.warnings.push_back(*warning);
    }
    comparison.match =
        matchClassic(questioned.enhanced, neurons, known.enhanced, options.classic, options.recordTrace, progress);
    // The classic SOM does not find the overlap; it can be no larger than this.
    comparison.match.overlapSquareMillimetres =
        std::min(questioned.ridgeSquareMillimetres, known.ridgeSquareMillimetres);
    return comparison;
}

Comparison compareByGuidedSom(const PreparedPrint& questioned, const PreparedPrint& known,
                              const CompareOptions& options, const Progress& progress) {
    if (questioned.minutiae.empty() || known.minutiae.empty()) {
        return {options, questioned.minutiae.empty()
                             ? Message{translatable("Engine", "The questioned print has no minutiae to start from.")}
                             : Message{translatable("Engine", "The known print has no minutiae to start from.")}};
    }
    Comparison comparison{options};
    comparison.match = matchGuided(*questioned.guided, *known.guided, options.guided, options.recordTrace, progress);
    const auto warnIf = [&](bool condition, const char* text) {
        if (condition) {
            comparison.warnings.push_back({text});
        }
    };
    warnIf(questioned.lightRidges, translatable("Engine", "The questioned print was read as light ridges on dark."));
    warnIf(known.lightRidges, translatable("Engine", "The known print was read as light ridges on dark."));
    warnIf(comparison.match.oppositePolarity,
           translatable("Engine", "The prints agree best with the ridges of one taken as the valleys of the other: "
                                  "one may show light ridges on dark."));
    warnIf(!options.guided.pinned.empty(),
           translatable("Engine", "Pinned pairs helped this run. The reference pairs had no such help."));
    warnIf(options.guided.tryMirrored,
           comparison.match.mirrored
               ? translatable("Engine", "The mirrored reading of the questioned print scored higher, and is the one "
                                        "shown. The reference pairs had only one reading.")
               : translatable("Engine", "A mirrored reading was also tried, and scored no higher."));
    return comparison;
}

bool likeReferenceRuns(const CompareOptions& options) {
    return options.method == Method::Guided || options.classic == ClassicOptions{.seed = options.classic.seed};
}

} // namespace

PreparedPrint preparePrint(const Analysis& analysis, const Marks& marks) {
    if (analysis.cannotAssess) {
        return {.cannotAssess = analysis.cannotAssess};
    }
    PreparedPrint prepared{.toOriginal = analysis.working.fromOriginal.inverse(), .enhanced = analysis.ridges.enhanced};
    for (const Minutia& original : marks.minutiae) {
        if (const Minutia minutia = mapped(original, analysis.working.fromOriginal);
            withinRegion(analysis.working, minutia.position)) {
            prepared.minutiae.push_back(minutia);
        }
    }
    prepared.ridgeSquareMillimetres =
        cv::countNonZero(analysis.ridges.area) * std::pow(Scale{}.millimetres(cellSize), 2);
    prepared.lightRidges = analysis.ridges.lightRidges;
    prepared.guided = std::make_shared<const GuidedPrint>(prepareGuided(analysis.ridges, prepared.minutiae));
    return prepared;
}

PreparedPrint preparePrint(const Print& print, const Progress& progress) {
    const Analysis analysis = analyseMinutiae(print, progress);
    return preparePrint(analysis, analysis.marks);
}

Comparison comparePrints(const PreparedPrint& questioned, const PreparedPrint& known, const CompareOptions& options,
                         const Progress& progress) {
    if (questioned.cannotAssess || known.cannotAssess) {
        return {options, questioned.cannotAssess ? questioned.cannotAssess : known.cannotAssess};
    }
    Comparison comparison = options.method == Method::Guided
                                ? compareByGuidedSom(questioned, known, options, progress)
                                : compareByClassicSom(questioned, known, options, progress);
    Match& match = comparison.match;
    match.map(questioned.toOriginal, known.toOriginal);
    if (!comparison.cannotAssess && likeReferenceRuns(options)) {
        comparison.placement =
            placeScore(shippedReference(), options.method, match.score, match.overlapSquareMillimetres);
    }
    return comparison;
}

Comparison comparePrints(const Analysis& questioned, const Marks& questionedMarks, const Analysis& known,
                         const Marks& knownMarks, const CompareOptions& options, const Progress& progress) {
    return comparePrints(preparePrint(questioned, questionedMarks), preparePrint(known, knownMarks), options, progress);
}

} // namespace ridgemark
