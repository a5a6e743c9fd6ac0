#include "engine/core/angles.h"
#include "engine/core/random.h"
#include "engine/evaluation/minutia_tally.h"
#include "engine/formats/open_print.h"
#include "engine/micropattern/histogram.h"
#include "engine/minutiae/thinning.h"
#include "engine/preparation/print_scale.h"
#include "engine/selftest/checks.h"
#include "engine/selftest/fixtures.h"
#include "engine/workflows/analyse_print.h"

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

/// Noisy, unevenly lit straight ridges, and what the stages make of them.
struct KnownRidges {
    static constexpr double orientationDegrees = 30;
    static constexpr double period = 9;
    static constexpr int side = 160;
    static constexpr int margin = 24;

    cv::Mat1f truth = cv::Mat1f(side, side); ///< +1 along the ridges and -1 along the valleys.
    cv::Rect inside{margin, margin, side - 2 * margin, side - 2 * margin};
    RidgeMaps found;

    KnownRidges() {
        Random random(1);
        cv::Mat1b grey(truth.size());
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const double across = directionOf(radians(orientationDegrees)).cross(Point(x, y));
                truth(y, x) = static_cast<float>(std::cos(2 * pi * across / period));
                grey(y, x) = cv::saturate_cast<std::uint8_t>(110 + x / 3.0 - 30 * truth(y, x) + 15 * random.normal());
            }
        }
        found = findRidges(grey);
    }

    [[nodiscard]] double atCentre(const cv::Mat1f& cells) const { return cellAt(cells, centreOf(truth.size())); }

    [[nodiscard]] double correlationOf(const cv::Mat1f& image) const {
        return image(inside).dot(truth(inside)) / (cv::norm(image(inside)) * cv::norm(truth(inside)));
    }
};

double percentSet(const cv::Mat& mask) {
    return 100.0 * cv::countNonZero(mask) / static_cast<double>(mask.total());
}

double estimatedPpi() {
    cv::Mat doubled;
    cv::resize(loopImpression(1, 1).image, doubled, {}, 2, 2, cv::INTER_CUBIC);
    return scaleOf(makePrint(doubled, QStringLiteral("untagged.png"), {})).ppi;
}

double ridgeAreaAgreement() {
    const SyntheticImpression impression = loopImpression(1, 1);
    cv::Mat area;
    cv::resize(findRidges(impression.image).area, area, impression.contact.size(), 0, 0, cv::INTER_NEAREST);
    return percentSet(area == impression.contact);
}

double binaryAgreement() {
    const KnownRidges ridges;
    return percentSet(ridges.found.binary(ridges.inside) == (ridges.truth(ridges.inside) > 0));
}

double thinnedOffCentre() {
    const KnownRidges ridges;
    const double height = cv::mean(ridges.truth(ridges.inside), thin(ridges.found.binary)(ridges.inside))[0];
    return std::acos(height) * KnownRidges::period / (2 * pi);
}

struct MinutiaeFound {
    MinutiaTally recall;
    MinutiaTally precision;

    MinutiaeFound() {
        for (std::uint64_t finger = 1; finger <= 4; ++finger) {
            const SyntheticImpression print = loopImpression(finger, 1);
            const std::vector<Minutia> found = analyseMinutiae(printOfPixels(print.image)).marks.minutiae;
            recall.add(print.truth.minutiae, found, awayFromTheEdge(print.contact));
            precision.add(found, print.truth.minutiae, cv::Mat1b(print.image.size(), 255));
        }
    }
};

double risingEdgeOrientation() {
    cv::Mat1b binary(blockSide + 1, blockSide + 1);
    for (int y = 0; y < binary.rows; ++y) {
        for (int x = 0; x < binary.cols; ++x) {
            binary(y, x) = (x + y) % 6 < 3 ? 255 : 0;
        }
    }
    return degrees(weightedMeanOrientation(countMicropatterns(binary, {})).value());
}

double coreError() {
    const SyntheticImpression print = loopImpression(1, 1);
    const Point found = analysePrint(printOfPixels(print.image)).marks.cores.at(0).position;
    return Scale{}.millimetres(distance(found, print.truth.cores.at(0).position));
}

std::function<double()> onKnownRidges(double (*measure)(const KnownRidges&)) {
    return [measure] { return measure(KnownRidges()); };
}

} // namespace

std::vector<Check> stageChecks() {
    return {
        {"scale", {translatable("Engine", "Scale of an untagged print (ppi)")}, {1000, 1000}, estimatedPpi},
        {"normalisation",
         {translatable("Engine", "Normalisation: correlation with the true ridges")},
         {.least = 0.9},
         onKnownRidges([](const KnownRidges& ridges) { return ridges.correlationOf(ridges.found.normalised); })},
        {"ridge_area", {translatable("Engine", "Ridge area: right pixels (%)")}, {.least = 90}, ridgeAreaAgreement},
        {"orientation",
         {translatable("Engine", "Orientation of the ridges (degrees)")},
         {KnownRidges::orientationDegrees - 2, KnownRidges::orientationDegrees + 2},
         onKnownRidges([](const KnownRidges& ridges) { return degrees(ridges.atCentre(ridges.found.orientation)); })},
        {"period",
         {translatable("Engine", "Period of the ridges (px)")},
         {KnownRidges::period - 0.25, KnownRidges::period + 0.25},
         onKnownRidges([](const KnownRidges& ridges) { return ridges.atCentre(ridges.found.period); })},
        {"enhancement",
         {translatable("Engine", "Enhancement: correlation with the true ridges")},
         {.least = 0.97},
         onKnownRidges([](const KnownRidges& ridges) { return ridges.correlationOf(ridges.found.enhanced); })},
        {"binarisation", {translatable("Engine", "Binarisation: right pixels (%)")}, {.least = 95}, binaryAgreement},
        {"thinning",
         {translatable("Engine", "Thinning: distance from the ridges' middle (px)")},
         {.most = 0.75},
         thinnedOffCentre},
        {"minutiae_recall",
         {translatable("Engine", "True minutiae that are found (%)")},
         {.least = 85},
         [] { return 100 * MinutiaeFound().recall.share(); }},
        {"minutiae_precision",
         {translatable("Engine", "Found minutiae that are true (%)")},
         {.least = 85},
         [] { return 100 * MinutiaeFound().precision.share(); }},
        {"micropatterns",
         {translatable("Engine", "Micropatterns: orientation of a diagonal (degrees)")},
         {44.9, 45.1},
         risingEdgeOrientation},
        {"core", {translatable("Engine", "Core: distance from the true one (mm)")}, {.most = 0.75}, coreError}};
}

} // namespace ridgemark
