#include "engine/workflows/compare_prints.h"

#include "engine/core/error.h"
#include "engine/matching/classic/classic_som.h"
#include "engine/matching/classic/neurons.h"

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
    return comparison;
}

/// The result is in working pixels.
Comparison compareByMethod(const PreparedPrint& questioned, const PreparedPrint& known, const CompareOptions& options,
                           const Progress& progress) {
    if (options.method == Method::Classic) {
        return compareByClassicSom(questioned, known, options, progress);
    }
    throw Error(ErrorKind::Usage, {translatable("Engine", "This method is not available.")});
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
    return prepared;
}

PreparedPrint preparePrint(const Print& print, const Progress& progress) {
    const Analysis analysis = analysePrint(print, progress);
    return preparePrint(analysis, analysis.marks);
}

Comparison comparePrints(const PreparedPrint& questioned, const PreparedPrint& known, const CompareOptions& options,
                         const Progress& progress) {
    if (questioned.cannotAssess || known.cannotAssess) {
        return {options, questioned.cannotAssess ? questioned.cannotAssess : known.cannotAssess};
    }
    Comparison comparison = compareByMethod(questioned, known, options, progress);
    comparison.match.map(questioned.toOriginal, known.toOriginal);
    return comparison;
}

Comparison comparePrints(const Analysis& questioned, const Marks& questionedMarks, const Analysis& known,
                         const Marks& knownMarks, const CompareOptions& options, const Progress& progress) {
    return comparePrints(preparePrint(questioned, questionedMarks), preparePrint(known, knownMarks), options, progress);
}

} // namespace ridgemark
