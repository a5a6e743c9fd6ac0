#include "app/commands/commands.h"
#include "app/exchange_options.h"
#include "app/options.h"
#include "app/output/console.h"
#include "app/output/evaluation_report.h"
#include "app/output/json.h"
#include "app/output/text.h"
#include "engine/io/language.h"
#include "engine/io/message_text.h"
#include "engine/workflows/identify_by_lvq.h"
#include "engine/workflows/wording/aligned_table.h"
#include "engine/workflows/wording/search_text.h"

#include <memory>

namespace ridgemark {
namespace {

struct SearchRequest {
    QString gallery;
    QStringList probes;
    SearchOptions options;
    unsigned top = SearchOptions{}.top;
    bool lvq = false;
    bool published = false;
    std::optional<GridShape> shape;
    std::optional<double> ppi;
    std::optional<int> image;
    QString minutiae;
    std::optional<XytForm> xytForm;
    bool json = false;

    void check() const {
        if (top == 0) {
            refuseValue("--top", "0", Cli::tr("a number from 1"));
        }
        if (!lvq && (published || shape)) {
            throw Error(ErrorKind::Usage, {translatable("Engine", "--grid and --as-published need --method lvq.")});
        }
        if (!minutiae.isEmpty() && probes.size() > 1) {
            throw Error(ErrorKind::Usage, {translatable("Engine", "--minutiae needs a single image to search with.")});
        }
    }
};

QJsonObject searchJson(const QString& probe, const SearchResult& result) {
    QJsonArray candidates;
    for (const auto& [print, score, placement] : result.candidates) {
        QJsonObject candidate{
            {"label", print.label}, {"file", print.file}, {"image", print.image + 1}, {"score", score}};
        if (!print.imageName.isEmpty()) {
            candidate["image_name"] = print.imageName;
        }
        if (placement) {
            candidate["expected_strangers"] = expectedStrangers(*placement, result.searched);
        }
        candidates.append(candidate);
    }
    QJsonObject search{{"probe", probe},
                       {"status", result.cannotAssess ? "cannot_assess" : "searched"},
                       {"searched", static_cast<qint64>(result.searched)},
                       {"compared", static_cast<qint64>(result.compared)},
                       {"candidates", candidates}};
    if (result.cannotAssess) {
        search["reason"] = toJson(*result.cannotAssess);
    }
    return search;
}

QString searchText(const QString& probe, const SearchResult& result) {
    if (result.cannotAssess) {
        return Cli::tr("Cannot assess %1. %2").arg(probe, describe(*result.cannotAssess));
    }
    QStringList lines{Cli::tr("%1. Prints searched: %2").arg(probe, QString::number(result.searched))};
    if (result.candidates.empty()) {
        return lines.front();
    }
    std::vector<QStringList> rows{{Cli::tr("Label"), Cli::tr("Score"), Cli::tr("File")}};
    for (const Candidate& candidate : result.candidates) {
        rows.push_back({candidate.print.label, decimals(candidate.score, 3), candidate.print.source()});
    }
    lines.append(textTable(rows));
    if (const auto& placement = result.candidates.front().placement) {
        lines.append(Cli::tr("First candidate: %1").arg(againstStrangers(*placement, result.searched)));
    }
    return lines.join('\n');
}

int runSearch(SearchRequest request) {
    request.check();
    if (request.json) {
        keepToEnglish();
    }
    request.options.top = request.top;
    const unsigned threads = request.options.threads;
    Gallery gallery(request.gallery);
    std::optional<GalleryNetwork> network;
    std::shared_ptr<const GalleryIndex> index;
    if (request.lvq) {
        network = trainOnGallery(gallery, request.published ? LvqReading::Published : LvqReading::Tolerant,
                                 {request.shape.value_or(gridShapes.back()), threads}, ProgressBar().progress());
    } else {
        index = openIndex(gallery, threads, ProgressBar().progress());
    }

    QJsonArray searches;
    int status = 0;
    for (const QString& probe : request.probes) {
        Analysis analysis;
        Marks marks;
        try {
            const Print print = openPrintAt(probe, request.ppi, request.image);
            analysis = analysePrint(print);
            marks = request.minutiae.isEmpty()
                        ? analysis.marks
                        : importMarks(request.minutiae, print, analysis.working.scale, {.xytForm = request.xytForm});
        } catch (const Error& error) {
            if (request.probes.size() == 1) {
                throw;
            }
            // One bad file must not cost a long list its other results.
            printError(describe(error));
            searches.append(QJsonObject{{"probe", probe},
                                        {"status", "unreadable"},
                                        {"reason", toJson(error.cause())},
                                        {"candidates", QJsonArray()}});
            status = std::max(status, error.kind() == ErrorKind::Usage ? 2 : 1);
            continue;
        }
        const LvqSearch search = network ? searchByLvq(analysis, marks, *network, request.top)
                                         : LvqSearch{searchGallery(preparePrint(analysis, marks), gallery, *index,
                                                                   request.options, ProgressBar().progress())};
        if (search.warning) {
            printWarning(probe + ": " + describe(*search.warning));
        }
        if (request.json) {
            searches.append(searchJson(probe, search.result));
        } else {
            printResult(searchText(probe, search.result) + '\n');
        }
    }
    if (request.json) {
        printJson({{"method", request.lvq ? lvqName : keyOf(Method::Guided)}, {"searches", searches}});
    }
    return status;
}

} // namespace

Command searchCommand() {
    const auto request = std::make_shared<SearchRequest>();
    QStringList grids;
    for (const GridShape shape : gridShapes) {
        grids.prepend(keyOf(shape));
    }
    return {.name = "search",
            .summary = Cli::tr("List the prints of a gallery that are most like each image"),
            .example = "ridgemark search knowns.ridgegallery mark.png --top 5",
            .options = {requiredPath("GALLERY", Cli::tr("A .ridgegallery file"), request->gallery),
                        requiredPaths("IMAGE", Cli::tr("The questioned prints"), request->probes),
                        choiceOption("--method", Cli::tr("The method"), {keyOf(Method::Guided), lvqName},
                                     [request](qsizetype place) { request->lvq = place == 1; }),
                        numberOption("--top", Cli::tr("The most candidates to list"), request->top),
                        flagOption("--exhaustive", Cli::tr("Guided: compare with everyone, without the index"),
                                   request->options.exhaustive),
                        choiceOption("--grid", Cli::tr("LVQ: the blocks around the core"), grids,
                                     [request](qsizetype place) { request->shape = gridShapes.rbegin()[place]; }),
                        flagOption("--as-published", Cli::tr("LVQ: no tolerance of shift, turn or missing blocks"),
                                   request->published),
                        pathOption("--minutiae", "FILE", Cli::tr("The image's marks, in place of the machine's"),
                                   request->minutiae),
                        xytOption(request->xytForm), imageOption(request->image), jsonOption(request->json),
                        threadsOption(request->options.threads),
                        ppiOption("--ppi", Cli::tr("The resolution of the questioned prints"), request->ppi)},
            .run = [request] { return runSearch(*request); }};
}

} // namespace ridgemark
