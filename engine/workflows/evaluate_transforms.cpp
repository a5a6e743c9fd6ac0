#include "engine/workflows/evaluate_transforms.h"

#include "engine/core/parallel.h"
#include "engine/workflows/transform_print.h"

namespace ridgemark {
namespace {

std::vector<SweepPoint> sweepPoints(std::initializer_list<double> values, std::size_t prints) {
    std::vector<SweepPoint> points;
    for (const double value : values) {
        points.push_back({value, Registrations(prints)});
    }
    return points;
}

/// Fills in one print's place in every list.
void registerPrint(const Print& print, std::size_t place, const CompareOptions& options,
                   TransformEvaluation& evaluation, const Progress& progress) {
    const Analysis analysis = analysePrint(print, progress);
    evaluation.cannotAssess[place] = analysis.cannotAssess;
    if (analysis.cannotAssess) {
        return;
    }
    const PreparedPrint original = preparePrint(analysis, analysis.marks);
    const auto runnerFor = [&](const KnownTransform& transform) {
        return [&, known = preparePrint(transformPrint(print, analysis.working.scale, transform), progress),
                truth = KnownTruth(transform, print.image->pixels.size())](const CompareOptions& chosen) {
            const Comparison comparison = comparePrints(original, known, chosen, progress);
            if (comparison.cannotAssess) {
                evaluation.cannotAssess[place] = comparison.cannotAssess;
            }
            return measureRegistration(comparison.match, truth);
        };
    };
    const auto runAffine1 = runnerFor(KnownTransform::affine1());
    evaluation.affine1[place] = runAffine1(options);
    evaluation.affine2[place] = runnerFor(KnownTransform::affine2())(options);

    const auto sweep = [&](std::vector<SweepPoint>& points, double ClassicOptions::* parameter) {
        for (SweepPoint& point : points) {
            CompareOptions varied{.method = Method::Classic, .classic = options.classic};
            varied.classic.*parameter = point.value;
            point.runs[place] = runAffine1(varied);
        }
    };
    sweep(evaluation.learningRates, &ClassicOptions::learningRate);
    sweep(evaluation.neighbourhoodDecays, &ClassicOptions::neighbourhoodDecay);
}

} // namespace

TransformEvaluation evaluateTransforms(const PrintSet& set, const CompareOptions& options, bool sweep, unsigned threads,
                                       const Progress& progress) {
    const auto prints = static_cast<std::size_t>(set.files.size());
    TransformEvaluation evaluation{std::vector<std::optional<Message>>(prints), Registrations(prints),
                                   Registrations(prints)};
    if (sweep) {
        evaluation.learningRates = sweepPoints({0.99, 0.992, 0.994, 0.996, 0.998, 1}, prints);
        evaluation.neighbourhoodDecays = sweepPoints({0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1}, prints);
    }
    forEachIndex(prints, threads, progress, [&](std::size_t place) {
        registerPrint(set.open(place), place, options, evaluation, {.stop = progress.stop});
    });
    progress.reach(1);
    return evaluation;
}

} // namespace ridgemark
