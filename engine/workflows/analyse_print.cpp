#include "engine/workflows/analyse_print.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>

namespace ridgemark {
namespace {

constexpr double leastSideMillimetres = 4;
/// Low, so that a faint mark is left to the examiner; noise stays below it.
constexpr double leastClearSquareMillimetres = 5;
constexpr double clearQuality = 0.3;
constexpr double blankGreyRange = 4;

std::optional<Message> faultOfImage(const WorkingImage& working) {
    if (std::min(working.grey.cols, working.grey.rows) < Scale{}.pixels(leastSideMillimetres)) {
        return Message{translatable("Engine", "The image is too small: it is less than %1 mm across."),
                       {std::to_string(std::lround(leastSideMillimetres))}};
    }
    double darkest = 0;
    double lightest = 0;
    cv::minMaxLoc(working.grey, &darkest, &lightest, nullptr, nullptr, working.region);
    if (lightest - darkest < blankGreyRange) {
        return Message{translatable("Engine", "The image is blank.")};
    }
    return std::nullopt;
}

std::optional<Message> faultOfRidges(const RidgeMaps& ridges) {
    const int clearCells = cv::countNonZero(ridges.area & (ridges.quality >= clearQuality));
    if (clearCells * std::pow(Scale{}.millimetres(cellSize), 2) < leastClearSquareMillimetres) {
        return Message{translatable("Engine", "The image shows too little clear ridge area: less than %1 mm²."),
                       {std::to_string(std::lround(leastClearSquareMillimetres))}};
    }
    return std::nullopt;
}

void keepMinutiae(Analysis& analysis, const Extraction& extraction) {
    const Affine toOriginal = analysis.working.fromOriginal.inverse();
    for (const Minutia& minutia : extraction.minutiae) {
        analysis.marks.minutiae.push_back(mapped(minutia, toOriginal));
    }
    for (const RejectedMinutia& rejected : extraction.rejected) {
        analysis.rejected.push_back({mapped(rejected.minutia, toOriginal), rejected.reason});
    }
}

void keepSingularPoints(Analysis& analysis) {
    const Affine toOriginal = analysis.working.fromOriginal.inverse();
    auto lastId = static_cast<std::uint32_t>(analysis.marks.minutiae.size() + analysis.rejected.size());
    for (const FlowCore& core : analysis.micropatterns.singular.cores) {
        analysis.marks.cores.push_back({MarkId{++lastId}, toOriginal(core.position)});
    }
    for (const Point& delta : analysis.micropatterns.singular.deltas) {
        analysis.marks.deltas.push_back({MarkId{++lastId}, toOriginal(delta)});
    }
}

} // namespace

Analysis analyseMinutiae(const Print& print, const Progress& progress) {
    Analysis analysis;
    analysis.working = makeWorkingImage(print, progress.part(0, 0.2));
    analysis.cannotAssess = faultOfImage(analysis.working);
    if (analysis.cannotAssess) {
        return analysis;
    }

    analysis.ridges = findRidges(analysis.working.grey, analysis.working.region, progress.part(0.2, 0.85));
    analysis.cannotAssess = faultOfRidges(analysis.ridges);
    if (analysis.cannotAssess) {
        return analysis;
    }

    const Extraction extraction = extractMinutiae(analysis.ridges);
    analysis.thinned = extraction.thinned;
    keepMinutiae(analysis, extraction);
    progress.reach(1);
    return analysis;
}

Analysis analysePrint(const Print& print, const Progress& progress) {
    Analysis analysis = analyseMinutiae(print, progress.part(0, 0.85));
    if (!analysis.cannotAssess) {
        analysis.micropatterns = findMicropatterns(analysis.working.grey, analysis.ridges);
        keepSingularPoints(analysis);
    }
    progress.reach(1);
    return analysis;
}

} // namespace ridgemark
