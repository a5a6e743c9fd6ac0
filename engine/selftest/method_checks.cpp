#include "engine/evaluation/error_rates.h"
#include "engine/io/files.h"
#include "engine/selftest/checks.h"
#include "engine/selftest/fixtures.h"
#include "engine/workflows/enroll_prints.h"
#include "engine/workflows/identify_by_lvq.h"
#include "engine/workflows/transform_print.h"

#include <opencv2/core.hpp>

namespace ridgemark {
namespace {

Print loopPrint(std::uint64_t finger, std::uint64_t impression) {
    return printOfPixels(loopImpression(finger, impression).image);
}

double errorUnderKnownTransform(Method method) {
    const Print print = loopPrint(1, 1);
    const KnownTransform transform = KnownTransform::affine1();
    const Comparison comparison = comparePrints(
        preparePrint(print), preparePrint(transformPrint(print, {workingPpi}, transform)), {.method = method});
    // The guided SOM's pairs end on minutiae, which shift by themselves. Its mesh is what it estimates.
    std::vector<Correspondence> estimates;
    estimates.reserve(comparison.match.mesh.size());
    for (const MeshNode& node : comparison.match.mesh) {
        estimates.push_back({node.questioned, node.known});
    }
    const KnownTruth truth(transform, print.image->pixels.size());
    return truth.rmse(method == Method::Guided ? estimates : comparison.match.pairs).value();
}

/// The share of the different-finger reference pairs that score at least as high as a print against finger 1.
double percentOfStrangersAsHigh(std::uint64_t finger) {
    const Comparison comparison = comparePrints(preparePrint(loopPrint(finger, 2)), preparePrint(loopPrint(1, 1)), {});
    const Standing strangers = comparison.placement.value().differentFingers;
    return 100.0 * strangers.asExtreme / strangers.pairs;
}

double scoresOfNoise() {
    cv::Mat1b noise(300, 300);
    cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
    return comparePrints(preparePrint(printOfPixels(noise)), preparePrint(loopPrint(1, 1)), {}).cannotAssess ? 0 : 1;
}

using Searcher = std::function<SearchResult(const Analysis&)>;

/// Enrolls one impression of each of a few fingers, and searches with another.
double percentRankedFirst(const std::function<Searcher(Gallery&)>& prepare) {
    constexpr std::uint64_t fingers = 4;
    const QTemporaryDir folder = scratchFolder();
    for (std::uint64_t finger = 1; finger <= fingers; ++finger) {
        writeFile(folder.filePath(QString::number(finger) + ".png"), loopPrint(finger, 1).image->file->bytes);
    }
    Gallery gallery(folder.filePath("selftest.ridgegallery"), IfAbsent::Create);
    (void)enrollPrints(gallery, {folder.path()}, {});
    const Searcher search = prepare(gallery);
    int first = 0;
    for (std::uint64_t finger = 1; finger <= fingers; ++finger) {
        first += search(analysePrint(loopPrint(finger, 2))).candidates.at(0).print.label == QString::number(finger);
    }
    return 100.0 * first / fingers;
}

Searcher guidedSearcher(Gallery& gallery) {
    return [&gallery, index = openIndex(gallery, 0)](const Analysis& probe) {
        return searchGallery(preparePrint(probe, probe.marks), gallery, *index, {});
    };
}

Searcher lvqSearcher(Gallery& gallery) {
    return [network = trainOnGallery(gallery, LvqReading::Tolerant, {})](const Analysis& probe) {
        return searchByLvq(probe, probe.marks, network, 1).result;
    };
}

} // namespace

std::vector<Check> methodChecks() {
    return {{"classic_som",
             {translatable("Engine", "Classic SOM: error under a known transform (px)")},
             {.most = 1},
             [] { return errorUnderKnownTransform(Method::Classic); }},
            {"guided_som",
             {translatable("Engine", "Guided SOM: error under a known transform (px)")},
             {.most = 1},
             [] { return errorUnderKnownTransform(Method::Guided); }},
            {"same_finger",
             {translatable("Engine", "Same finger: strangers that score as high (%)")},
             {0, 0},
             [] { return percentOfStrangersAsHigh(1); }},
            {"different_fingers",
             {translatable("Engine", "Different fingers: strangers that score as high (%)")},
             {.least = 1},
             [] { return percentOfStrangersAsHigh(3); }},
            {"noise", {translatable("Engine", "Scores given to an image of noise")}, {0, 0}, scoresOfNoise},
            {"gallery_search",
             {translatable("Engine", "Gallery search: mates ranked first (%)")},
             {100, 100},
             [] { return percentRankedFirst(guidedSearcher); }},
            {"lvq",
             {translatable("Engine", "LVQ network: fingers recognised (%)")},
             {100, 100},
             [] { return percentRankedFirst(lvqSearcher); }},
            {"error_rates", {translatable("Engine", "Equal error rate of a worked example (%)")}, {25, 25}, [] {
                 return 100 * ErrorRates({2.5, 5, 6, 7}, {0, 1, 2, 4}).atEqualError().meanErrorRate();
             }}};
}

} // namespace ridgemark
