#include "app/commands/commands.h"
#include "app/options.h"
#include "app/output/console.h"
#include "app/output/json.h"
#include "app/output/output_files.h"
#include "engine/core/error.h"
#include "engine/core/parallel.h"
#include "engine/formats/open_print.h"
#include "engine/synthesis/impression.h"

#include <QDir>
#include <QJsonDocument>

#include <memory>

namespace ridgemark {
namespace {

constexpr unsigned mostFingers = 10'000;
constexpr unsigned mostImpressions = 100;

struct SynthesizeRequest {
    QString folder;
    unsigned fingers = 10;
    unsigned impressions = 4;
    std::uint64_t seed = 1;
    unsigned threads = 0;
    bool json = false;
    bool force = false;
};

struct MadePrint {
    Print print;
    QJsonObject truth;
};

/// Without the suffix. Both numbers count from 1.
QString stemOf(unsigned finger, unsigned impression) {
    return QStringLiteral("%1_%2").arg(finger, 3, 10, QChar('0')).arg(impression);
}

std::vector<MadePrint> makeImpressions(const SynthesizeRequest& request, unsigned finger) {
    // No two seeds share a finger.
    const std::uint64_t fingerSeed = (request.seed - 1) * mostFingers + finger;
    const SyntheticFinger skin = makeFinger(fingerSeed);
    std::vector<MadePrint> made(request.impressions);
    forEachIndex(made.size(), request.threads, {}, [&](std::size_t index) {
        const auto number = static_cast<unsigned>(index + 1);
        const SyntheticImpression impression =
            makeImpression(skin, ordinaryImpression(impressionSeed(fingerSeed, number)));
        const Print print = makePrint(impression.image, stemOf(finger, number) + ".png", workingPpi);
        made[index] = {print,
                       merged(merged(toJson(print, {workingPpi, ScaleSource::Recorded}), toJson(impression.truth)),
                              {{"synthetic", true}, {"pattern", keyOf(impression.pattern)}})};
    });
    return made;
}

QStringList writeSyntheticSet(const SynthesizeRequest& request) {
    QStringList names;
    for (unsigned finger = 1; finger <= request.fingers; ++finger) {
        for (unsigned impression = 1; impression <= request.impressions; ++impression) {
            names << stemOf(finger, impression) + ".png" << stemOf(finger, impression) + ".json";
        }
    }
    const OutputFiles outputs({}, request.force);
    outputs.prepareFolder(request.folder, names);

    ProgressBar bar;
    const Progress progress = bar.progress();
    QStringList images;
    for (unsigned finger = 1; finger <= request.fingers; ++finger) {
        progress.reach((finger - 1.0) / request.fingers);
        unsigned impression = 0;
        for (const MadePrint& made : makeImpressions(request, finger)) {
            const QString stem = QDir(request.folder).filePath(stemOf(finger, ++impression));
            images.append(stem + ".png");
            outputs.write(images.back(), made.print.image->file->bytes);
            outputs.write(stem + ".json", QJsonDocument(made.truth).toJson());
        }
    }
    return images;
}

int runSynthesize(const SynthesizeRequest& request) {
    if (request.fingers < 1 || request.fingers > mostFingers || request.impressions < 1 ||
        request.impressions > mostImpressions) {
        throw Error(ErrorKind::Usage, {translatable("Engine", "A set has 1 to %1 fingers, with 1 to %2 impressions."),
                                       {std::to_string(mostFingers), std::to_string(mostImpressions)}});
    }
    const QStringList images = writeSyntheticSet(request);
    if (request.json) {
        printJson({{"files", QJsonArray::fromStringList(images)}});
    } else {
        printResult(Cli::tr("Synthetic prints written to %1: %2").arg(request.folder, QString::number(images.size())));
    }
    return 0;
}

} // namespace

Command synthesizeCommand() {
    const auto request = std::make_shared<SynthesizeRequest>();
    return {.name = "synthesize",
            .summary = Cli::tr("Make synthetic prints whose true minutiae are known"),
            .example = "ridgemark synthesize prints --fingers 20 --impressions 8",
            .options = {requiredPath("DIR", Cli::tr("The folder to write to"), request->folder),
                        numberOption("--fingers", Cli::tr("The number of fingers"), request->fingers),
                        numberOption("--impressions", Cli::tr("The impressions of each"), request->impressions),
                        numberOption("--seed", Cli::tr("Another seed gives other fingers"), request->seed),
                        jsonOption(request->json), forceOption(request->force), threadsOption(request->threads)},
            .run = [request] { return runSynthesize(*request); }};
}

} // namespace ridgemark
