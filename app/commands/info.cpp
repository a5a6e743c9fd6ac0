#include "app/commands/commands.h"
#include "app/exchange_options.h"
#include "app/options.h"
#include "app/output/console.h"
#include "app/output/json.h"
#include "app/output/text.h"
#include "engine/io/files.h"
#include "engine/io/message_text.h"
#include "engine/preparation/print_scale.h"
#include "engine/workflows/describe_file.h"
#include "engine/workflows/wording/encoding_text.h"

#include <memory>

namespace ridgemark {
namespace {

struct InfoRequest {
    QString file;
    std::optional<int> image;
    std::optional<double> ppi;
    std::optional<XytForm> xytForm;
    bool json = false;
};

QJsonObject imageSummaryJson(const ImageSummary& image) {
    const ImageEncoding& encoding = image.encoding;
    return {{"name", toJson(image.name)},
            {"width", image.size.width},
            {"height", image.size.height},
            {"depth", encoding.bitsPerSample},
            {"compression", encoding.compression.empty() ? "none" : QString::fromStdString(encoding.compression)},
            {"lossy", encoding.lossy},
            {"may_be_cut", encoding.mayBeCut},
            {"recorded_ppi", image.recordedPpi ? QJsonValue(*image.recordedPpi) : QJsonValue()},
            {"minutiae", static_cast<qint64>(image.minutiae)}};
}

QJsonObject descriptionJson(const QString& path, const FileDescription& file) {
    QJsonArray images;
    for (const ImageSummary& image : file.images) {
        images.append(merged(imageSummaryJson(image), {{"image", images.size() + 1}}));
    }
    QJsonArray views;
    for (const StoredMarks& set : file.markSets) {
        views.append(QJsonObject{{"view", views.size() + 1},
                                 {"name", toJson(set.name)},
                                 {"format", QString::fromStdString(set.format)},
                                 {"minutiae", qint64{std::ssize(set.marks.minutiae)}},
                                 {"cores", qint64{std::ssize(set.marks.cores)}},
                                 {"deltas", qint64{std::ssize(set.marks.deltas)}}});
    }
    QJsonArray types;
    std::ranges::for_each(file.recordTypes, [&types](int type) { types.append(type); });
    return {{"file", path},
            {"format", QString::fromStdString(file.format)},
            {"images", images},
            {"views", views},
            {"record_types", types}};
}

QString namedLine(const QString& heading, const Message& name, QStringList facts) {
    facts.prepend(describe(name));
    facts.removeAll(QString());
    return Cli::tr("%1: %2").arg(heading, facts.join("; "));
}

QStringList descriptionLines(const FileDescription& file) {
    QStringList lines{Cli::tr("Format: %1").arg(QString::fromStdString(file.format))};
    for (int number = 0; const ImageSummary& image : file.images) {
        const ImageEncoding& encoding = image.encoding;
        lines.append(namedLine(Cli::tr("Image %1").arg(++number), image.name,
                               {Cli::tr("%1 x %2 px").arg(image.size.width).arg(image.size.height),
                                Cli::tr("%1-bit").arg(encoding.bitsPerSample), compressionText(encoding),
                                image.recordedPpi ? Cli::tr("tagged %L1 ppi").arg(*image.recordedPpi)
                                                  : Cli::tr("no resolution recorded")}));
    }
    for (int number = 0; const StoredMarks& set : file.markSets) {
        lines.append(namedLine(Cli::tr("View %1").arg(++number), set.name,
                               {QString::fromStdString(set.format), Cli::tr("minutiae: %1, cores: %2, deltas: %3")
                                                                        .arg(set.marks.minutiae.size())
                                                                        .arg(set.marks.cores.size())
                                                                        .arg(set.marks.deltas.size())}));
    }
    return lines;
}

int runInfo(const InfoRequest& request) {
    const std::shared_ptr<const SourceFile> file = readFile(request.file);
    const FileDescription description = describeFile(*file, request.xytForm);
    QJsonObject json = descriptionJson(request.file, description);
    QStringList lines = descriptionLines(description);
    if (request.image || description.images.size() == 1) {
        const Print print = openPrint(file, request.image);
        const Scale scale = request.ppi ? Scale{*request.ppi, ScaleSource::Set} : scaleOf(print);
        json = merged(merged(json, imageSummaryJson(description.images[print.image->index])), toJson(print, scale));
        lines.append(printSummary(print, scale));
    }
    if (request.json) {
        printJson(json);
    } else {
        printResult(lines.join('\n'));
    }
    return 0;
}

} // namespace

Command infoCommand() {
    const auto request = std::make_shared<InfoRequest>();
    return {.name = "info",
            .summary = Cli::tr("Say what a file holds"),
            .example = "ridgemark info card.eft --image 2 --json",
            .options = {requiredPath("FILE", Cli::tr("An image, a transaction or minutiae"), request->file),
                        jsonOption(request->json), imageOption(request->image), xytOption(request->xytForm),
                        ppiOption("--ppi", Cli::tr("The resolution of the image"), request->ppi)},
            .run = [request] { return runInfo(*request); }};
}

} // namespace ridgemark
