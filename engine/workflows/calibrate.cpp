#include "engine/workflows/calibrate.h"

#include "engine/core/error.h"
#include "engine/core/parallel.h"
#include "engine/evaluation/weight_fit.h"
#include "engine/matching/guided/score.h"
#include "engine/synthesis/degradation.h"
#include "engine/workflows/compare_prints.h"
#include "engine/workflows/print_set.h"

#include <QDir>

#include <algorithm>
#include <map>

namespace ridgemark {
namespace {

// Of each print. With fewer, the highest stranger's score is too much a matter of chance.
constexpr std::size_t harderVersions = 9;
// These pairs would otherwise outnumber the real ones in the fit.
constexpr double simulatedMatedImportance = 0.3 / harderVersions;
constexpr double simulatedNonMatedImportance = 1.0 / harderVersions;
// The classic SOM is slow, and takes one pair in this many.
constexpr std::size_t classicMatedStride = 11;
constexpr std::size_t classicNonMatedStride = 43;
// A group with fewer pairs of either kind says too little to be shown.
constexpr std::size_t leastGroupPairs = 30;

struct MeasuredScore {
    Method method = Method::Guided;
    bool mated = false;
    double score = 0;
    double overlap = 0;
};

struct CalibrationPair {
    std::size_t questioned = 0;
    std::size_t known = 0;
    bool simulated = false;
    TrainingPair training{};
    std::optional<MeasuredScore> classic{};

    [[nodiscard]] MeasuredScore guided(const Terms& weights) const {
        if (training.maps.empty()) {
            return {.mated = training.mated};
        }
        const FinishedMap& best = bestMap(training.maps, weights);
        return {Method::Guided, training.mated, scoreFrom(best.logOdds(weights)),
                best.evidence.overlapSquareMillimetres};
    }
};

using FolderPairs = std::vector<CalibrationPair>;

Print harderVersion(const Print& print, std::size_t index) {
    const WorkingImage working = makeWorkingImage(print);
    Random random(index);
    const cv::Mat1b pixels = index % 3 == 0 ? twistSkin(working.grey, random) : cutMark(working.grey, random);
    return {.image = std::make_shared<const SourceImage>(SourceImage{.file = print.image->file, .pixels = pixels}),
            .scale = Scale{workingPpi, ScaleSource::Set}};
}

FolderPairs measureFolder(const QString& folder, unsigned threads, const Progress& progress) {
    const PrintSet set{imagesIn(folder)};
    const auto count = static_cast<std::size_t>(set.files.size());
    std::vector<std::string> labels(count);
    std::vector<PreparedPrint> prints((1 + harderVersions) * count);
    forEachIndex(count, threads, progress.part(0, 0.1), [&](std::size_t index) {
        const Print print = set.open(index);
        labels[index] = print.label;
        prints[index] = preparePrint(print);
        for (std::size_t harder = harderVersions * index; harder < harderVersions * (index + 1); ++harder) {
            prints[count + harder] = preparePrint(harderVersion(print, harder));
        }
    });

    FolderPairs pairs;
    for (std::size_t one = 0; one < count; ++one) {
        for (std::size_t other = 0; other < count; ++other) {
            const bool mated = labels[one] == labels[other];
            if (one < other) {
                pairs.push_back({one, other, false, {{}, mated, 1}});
            }
            const double importance = mated ? simulatedMatedImportance : simulatedNonMatedImportance;
            for (std::size_t version = 0; one != other && version < harderVersions; ++version) {
                pairs.push_back({count + harderVersions * one + version, other, true, {{}, mated, importance}});
            }
        }
    }
    forEachIndex(pairs.size(), threads, progress.part(0.1, 1), [&](std::size_t index) {
        CalibrationPair& pair = pairs[index];
        const PreparedPrint& questioned = prints[pair.questioned];
        const PreparedPrint& known = prints[pair.known];
        if (questioned.cannotAssess || known.cannotAssess) {
            return;
        }
        pair.training.maps = searchMaps(*questioned.guided, *known.guided, {});
        for (FinishedMap& map : pair.training.maps) {
            map.evidence.mesh = std::vector<MeshNode>(); // Gives the memory back.
        }
        if (index % (pair.training.mated ? classicMatedStride : classicNonMatedStride) == 0) {
            if (const Comparison run = comparePrints(questioned, known, {.method = Method::Classic});
                !run.cannotAssess) {
                pair.classic = {Method::Classic, pair.training.mated, run.match.score,
                                run.match.overlapSquareMillimetres};
            }
        }
    });
    return pairs;
}

std::vector<ReferenceGroup> groupScores(std::span<const CalibrationPair* const> pairs, const Terms& weights) {
    std::map<std::pair<Method, std::size_t>, std::array<std::vector<double>, 2>> scores;
    const auto add = [&](const MeasuredScore& measured) {
        scores[{measured.method, overlapBandOf(measured.overlap)}][measured.mated ? 1 : 0].push_back(measured.score);
    };
    for (const CalibrationPair* pair : pairs) {
        if (!pair->training.maps.empty()) {
            add(pair->guided(weights));
        }
        if (pair->classic) {
            add(*pair->classic);
        }
    }
    std::vector<ReferenceGroup> groups;
    for (const auto& [key, kinds] : scores) {
        if (std::min(kinds[0].size(), kinds[1].size()) >= leastGroupPairs) {
            groups.push_back({key.first, key.second, ScoreDistribution::of(kinds[0]), ScoreDistribution::of(kinds[1])});
        }
    }
    return groups;
}

Calibration calibrateWithout(const std::vector<FolderPairs>& folders, const FolderPairs* leftOut) {
    std::vector<const CalibrationPair*> pairs;
    std::vector<const TrainingPair*> training;
    for (const FolderPairs& folder : folders) {
        for (const CalibrationPair& pair : &folder == leftOut ? std::span<const CalibrationPair>() : folder) {
            pairs.push_back(&pair);
            training.push_back(&pair.training);
        }
    }
    const Terms weights = fitWeights(training, fittedWeights());
    return {weights, {.source = {}, .groups = groupScores(pairs, weights)}, {}};
}

LeftOutFolder checkFolder(const QString& name, const FolderPairs& pairs, const Calibration& others) {
    std::array<std::vector<double>, 2> scores;
    std::vector<double> placings;
    for (const CalibrationPair& pair : pairs) {
        if (pair.simulated) {
            continue;
        }
        const auto [method, mated, score, overlap] = pair.guided(others.weights);
        scores[mated ? 1 : 0].push_back(score);
        if (const auto placement = placeScore(others.tables, method, score, overlap); placement && !mated) {
            placings.push_back(static_cast<double>(placement->differentFingers.asExtreme) /
                               placement->differentFingers.pairs);
        }
    }
    if (scores[0].empty() || scores[1].empty()) {
        throw Error(ErrorKind::Usage,
                    {translatable("Engine", "The folder needs several fingers, and several impressions of one.")},
                    name.toStdString());
    }
    const auto shareWithin = [&](double top) {
        return static_cast<double>(std::ranges::count_if(placings, [top](double placing) { return placing <= top; })) /
               static_cast<double>(scores[0].size());
    };
    return {name, ErrorRates(scores[1], scores[0]), shareWithin(0.01), shareWithin(0.001)};
}

} // namespace

Calibration calibrate(const QStringList& folders, unsigned threads, const Progress& progress) {
    if (folders.size() < 2) {
        throw Error(ErrorKind::Usage,
                    {translatable("Engine", "Give at least two folders, so that each can be left out.")});
    }
    std::vector<FolderPairs> measured;
    QStringList names;
    const double share = 0.9 / static_cast<double>(folders.size());
    for (const QString& folder : folders) {
        const double done = share * static_cast<double>(names.size());
        measured.push_back(measureFolder(folder, threads, progress.part(done, done + share)));
        names.append(QDir(folder).dirName());
    }
    Calibration calibration = calibrateWithout(measured, nullptr);
    calibration.tables.source = names.join(", ").toStdString();
    for (qsizetype folder = 0; folder < names.size(); ++folder) {
        progress.reach(0.9 + 0.1 * static_cast<double>(folder) / static_cast<double>(names.size()));
        const FolderPairs& pairs = measured[folder];
        calibration.leftOut.push_back(checkFolder(names[folder], pairs, calibrateWithout(measured, &pairs)));
    }
    return calibration;
}

} // namespace ridgemark
