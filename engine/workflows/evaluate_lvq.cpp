#include "engine/workflows/evaluate_lvq.h"

#include "engine/core/parallel.h"
#include "engine/workflows/identify_by_lvq.h"

#include <QCoreApplication>
#include <QLocale>

#include <atomic>

namespace ridgemark {
namespace {

struct LvqText {
    Q_DECLARE_TR_FUNCTIONS(LvqText)
};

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

template <typename Cell>
QStringList rowOverGrids(const QString& heading, const ReadingEvaluation& evaluation, const Cell& cell) {
    QStringList row{heading};
    for (const GridEvaluation& grid : evaluation.grids) {
        row.append(cell(grid));
    }
    return row;
}

QString gridHeading(const GridEvaluation& grid) {
    return nameOf(grid.shape);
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

std::vector<QStringList> recognitionTable(const ReadingEvaluation& evaluation) {
    std::vector<QStringList> rows{rowOverGrids(LvqText::tr("Training prints"), evaluation, gridHeading)};
    for (const int prints : {1, 2}) {
        rows.push_back(rowOverGrids(QString::number(prints), evaluation, [prints](const GridEvaluation& grid) {
            const std::optional<double> rate = grid.recognition[prints - 1].rate();
            return rate ? LvqText::tr("%1%").arg(QLocale().toString(100 * *rate, 'f', 2)) : QString("-");
        }));
    }
    return rows;
}

std::vector<QStringList> unitsTable(const ReadingEvaluation& evaluation, const QStringList& labels) {
    std::vector<QStringList> rows{rowOverGrids(LvqText::tr("Finger"), evaluation, gridHeading)};
    for (qsizetype finger = 0; finger < labels.size(); ++finger) {
        rows.push_back(rowOverGrids(labels[finger], evaluation, [finger](const GridEvaluation& grid) {
            return QString::number(grid.trainedOnAll.unitsPerClass[finger]);
        }));
    }
    rows.push_back(rowOverGrids(LvqText::tr("Total"), evaluation,
                                [](const GridEvaluation& grid) { return QString::number(grid.trainedOnAll.units()); }));
    rows.push_back(rowOverGrids(LvqText::tr("Still misrecognised"), evaluation,
                                [](const GridEvaluation& grid) { return QString::number(grid.trainedOnAll.errors); }));
    return rows;
}

QString nameOf(LvqReading reading) {
    return reading == LvqReading::Tolerant ? LvqText::tr("Tolerant of shift, turn and missing blocks")
                                           : LvqText::tr("As published");
}

QString nameOf(GridShape shape) {
    return QString("%1 × %2").arg(shape.rows).arg(shape.columns);
}

} // namespace ridgemark
