#include "engine/core/error.h"
#include "engine/formats/open_print.h"
#include "engine/workflows/search_gallery.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/benchmarks/filled_gallery.h"
#include "tests/benchmarks/measures.h"

#include <opencv2/core/utility.hpp>

#include <cstdio>
#include <ctime>
#include <map>

namespace ridgemark {
namespace {

struct Tally {
    int probes = 0;
    int first = 0;
    int lostAtMost = 0;
    double seconds = 0;
    std::size_t compared = 0;
};

double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

SearchResult timedSearch(const PreparedPrint& probe, const Gallery& gallery, const GalleryIndex& index, Tally& tally) {
    const double start = cpuSeconds();
    SearchResult result = searchGallery(probe, gallery, index, {.threads = 1});
    tally.seconds += cpuSeconds() - start;
    tally.compared += result.compared;
    ++tally.probes;
    return result;
}

void printCost(const QString& kind, const Tally& tally, std::size_t size) {
    std::printf("%s in %zu: %.0f ms a search, %.2f us a gallery print, %.0f compared in full\n", qPrintable(kind), size,
                1e3 * tally.seconds / tally.probes, 1e6 * tally.seconds / tally.probes / static_cast<double>(size),
                static_cast<double>(tally.compared) / tally.probes);
}

/// Comparing with everyone can put a missed mate first only if it outscores the first candidate that was found.
void measureLoss(const std::vector<RealPrint>& prints, const Gallery& gallery, GalleryIndex& index) {
    std::map<QString, std::vector<std::size_t>> placesByLabel;
    for (std::size_t place = 0; place < index.ids.size(); ++place) {
        placesByLabel[gallery.print(index.ids[place]).label].push_back(place);
    }
    std::map<QString, Tally> tallies;
    for (const RealPrint& print : prints) {
        if (print.enrolled) {
            continue;
        }
        // Fillers that were made from the probe's own finger are no strangers, so they sit this search out.
        std::map<std::size_t, IndexEntry> withheld;
        for (const std::size_t place : placesByLabel[warpedLabel(print.finger)]) {
            withheld[place].swap(index.entries[place]);
        }
        Tally& tally = tallies[print.kind];
        const PreparedPrint probe = preparePrint(openPrint(print.path));
        const std::vector<Candidate> found = timedSearch(probe, gallery, index, tally).candidates;
        if (!found.empty() && found.front().print.label == print.finger) {
            ++tally.first;
        } else if (const auto& mate = placesByLabel[print.finger]; !found.empty() && !mate.empty()) {
            const PreparedPrint known = preparePrint(gallery.original(index.ids[mate.front()]).open());
            tally.lostAtMost += comparePrints(probe, known, {}).match.score > found.front().score ? 1 : 0;
        }
        for (auto& [place, entry] : withheld) {
            entry.swap(index.entries[place]);
        }
    }
    for (const auto& [kind, tally] : tallies) {
        std::printf("%s: %d probes, mate first for %d, lost by the index at most %d\n", qPrintable(kind), tally.probes,
                    tally.first, tally.lostAtMost);
        printCost(kind, tally, index.ids.size());
    }
}

void measureTenfold(const std::vector<RealPrint>& prints, const Gallery& gallery, GalleryIndex& index) {
    constexpr std::size_t probeStride = 31;
    const std::size_t size = 10 * index.ids.size();
    for (std::size_t place = 0; index.ids.size() < size; ++place) {
        index.ids.push_back(index.ids[place]);
        index.entries.push_back(index.entries[place]);
    }
    std::map<QString, Tally> tallies;
    for (std::size_t place = 1; place < prints.size(); place += probeStride) {
        if (const RealPrint& print = prints[place]; !print.enrolled) {
            (void)timedSearch(preparePrint(openPrint(print.path)), gallery, index, tallies[print.kind]);
        }
    }
    for (const auto& [kind, tally] : tallies) {
        printCost(kind, tally, size);
    }
    reportPeakMemory("Search");
}

} // namespace

void benchmarkSearch(const QStringList& arguments) {
    if (arguments.size() != 2) {
        throw Error(ErrorKind::Usage, {"Name the folder of real prints, and a gallery."});
    }
    cv::setNumThreads(0);
    const std::vector<RealPrint> prints = realPrints(arguments[0]);
    Gallery gallery(arguments[1], IfAbsent::Create);
    if (gallery.size() == 0) {
        fillGallery(gallery, prints);
    }
    (void)openIndex(gallery, 0);
    forgetPeakMemory();
    const double start = cpuSeconds();
    GalleryIndex index = gallery.readIndex();
    reportFigure("Reading the index", 1e3 * (cpuSeconds() - start), "ms");
    measureLoss(prints, gallery, index);
    measureTenfold(prints, gallery, index);
}

} // namespace ridgemark
