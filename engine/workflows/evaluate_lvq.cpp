#include "engine/workflows/evaluate_lvq.h"

#include "engine/core/parallel.h"
#include "engine/workflows/identify_by_lvq.h"

#include <atomic>

namespace ridgemark {
namespace {

struct LvqSample {
    std::size_t finger = 0;
    std::size_t impression = 0; ///< How many prints of its finger come before it.
    std::array<std::optional<BlockPattern>, 2> patterns{};

    [[nodiscard]] const std::optional<BlockPattern>& as(LvqReading reading) const {
        return patterns[static_cast<std::size_t>(reading)];
    }
};

LvqNetwork trainOnFirst(std::size_t impressions, std::span<const LvqSample> samples, LvqReading reading,
                        const LvqTraining& training, const Progress& progress) {
    std::vector<TrainingPattern> taught;
    for (const LvqSample& sample : samples) {
        if (sample.impression < impressions && sample.as(reading)) {
            taught.push_back({&*sample.as(reading), sample.finger});
        }
    }
    return trainLvq(taught, training, progress);
}

Recognition recogniseAfter(std::size_t impressions, std::span<const LvqSample> samples, LvqReading reading,
                           const LvqTraining& training, const Progress& progress) {
    std::vector<const LvqSample*> tests;
    for (const LvqSample& sample : samples) {
        if (sample.impression >= impressions) {
            tests.push_back(&sample);
        }
    }
    if (tests.empty()) {
        return {};
    }
    const LvqNetwork network = trainOnFirst(impressions, samples, reading, training, progress.part(0, 0.5));
    std::atomic<std::size_t> recognised = 0;
    forEachIndex(tests.size(), training.threads, progress.part(0.5, 1), [&](std::size_t test) {
        const std::optional<BlockPattern>& pattern = tests[test]->as(reading);
        if (pattern && !network.units.empty() &&
            network.units[network.respond(*pattern).front().unit].finger == tests[test]->finger) {
            ++recognised;
        }
    });
    return {recognised, tests.size()};
}

} // namespace

std::optional<double> Recognition::rate() const {
    return tested > 0 ? std::optional(static_cast<double>(recognised) / static_cast<double>(tested)) : std::nullopt;
}

LvqEvaluation evaluateLvq(const PrintSet& set, const LvqExperiment& experiment, const Progress& progress) {
    constexpr double analysisShare = 0.2;
    checkLvqSize(set.files.size());
    std::vector<LvqSample> samples(set.files.size());
    std::vector<QString> labels(samples.size());
    LvqEvaluation evaluation;
    evaluation.cannotAssess.resize(samples.size());
    forEachIndex(samples.size(), experiment.threads, progress.part(0, analysisShare), [&](std::size_t index) {
        const Print print = set.open(index);
        const Analysis analysis = analysePrint(print, {.stop = progress.stop});
        labels[index] = QString::fromStdString(print.label);
        evaluation.cannotAssess[index] = analysis.cannotAssess;
        for (const LvqReading reading : experiment.readings) {
            samples[index].patterns[static_cast<std::size_t>(reading)] =
                BlockPattern::of(analysis.micropatterns, analysis.ridges, reading);
        }
    });
    for (std::size_t index = 0; index < samples.size(); ++index) {
        samples[index].impression = std::ranges::count(std::span(labels).first(index), labels[index]);
        if (samples[index].impression == 0) {
            evaluation.labels.append(labels[index]);
        }
        samples[index].finger = evaluation.labels.indexOf(labels[index]);
    }

    const double gridShare =
        (1 - analysisShare) / static_cast<double>(experiment.readings.size() * experiment.shapes.size());
    double done = analysisShare;
    for (const LvqReading reading : experiment.readings) {
        ReadingEvaluation& result = evaluation.readings.emplace_back(ReadingEvaluation{reading});
        result.withoutCore = std::ranges::count_if(
            samples, [&](const LvqSample& sample) { return sample.as(reading) && !sample.as(reading)->hasCore(); });
        for (const GridShape shape : experiment.shapes) {
            const Progress part = progress.part(done, done + gridShare);
            const LvqTraining training{shape, experiment.threads};
            GridEvaluation grid{
                shape,
                {recogniseAfter(1, samples, reading, training, part.part(0, 0.15)),
                 recogniseAfter(2, samples, reading, training, part.part(0.15, 0.3))},
                trainOnFirst(samples.size(), samples, reading, training, part.part(0.3, 1)).rounds.back()};
            grid.trainedOnAll.unitsPerClass.resize(evaluation.labels.size());
            result.grids.push_back(std::move(grid));
            done += gridShare;
        }
    }
    return evaluation;
}

} // namespace ridgemark
