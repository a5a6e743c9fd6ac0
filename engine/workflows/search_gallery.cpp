#include "engine/workflows/search_gallery.h"

#include "engine/core/parallel.h"
#include "engine/identification/index/search_index.h"
#include "engine/matching/guided/guided_som.h"
#include "engine/workflows/enroll_prints.h"

#include <algorithm>

namespace ridgemark {
namespace {

constexpr std::size_t printsPerRead = 128;

std::optional<Message> faultOfProbe(const PreparedPrint& probe) {
    if (!probe.cannotAssess && probe.minutiae.empty()) {
        return Message{translatable("Engine", "The questioned print has no minutiae to start from.")};
    }
    return probe.cannotAssess;
}

Candidate candidateFrom(GalleryId id, const PreparedPrint& probe, const GuidedPrint& known) {
    const Match match = matchGuided(*probe.guided, known, {}, false);
    return {{.id = id},
            match.score,
            placeScore(shippedReference(), Method::Guided, match.score, match.overlapSquareMillimetres)};
}

void keepBest(std::vector<Candidate>& candidates, std::size_t top) {
    std::ranges::sort(candidates, {}, [](const Candidate& one) { return std::pair(-one.score, one.print.id); });
    candidates.resize(std::min(candidates.size(), top));
}

} // namespace

std::shared_ptr<const GalleryIndex> openIndex(Gallery& gallery, unsigned threads, const Progress& progress,
                                              const std::shared_ptr<const GalleryIndex>& earlier) {
    if (earlier && earlier->state == gallery.state()) {
        return earlier;
    }
    const double updateShare = gallery.outdated().empty() ? 0 : 0.95;
    updateFeatures(gallery, threads, progress.part(0, updateShare));
    return std::make_shared<const GalleryIndex>(gallery.readIndex(progress.part(updateShare, 1)));
}

SearchResult searchGallery(const PreparedPrint& probe, const Gallery& gallery, const GalleryIndex& index,
                           const SearchOptions& options, const Progress& progress) {
    SearchResult result{.cannotAssess = faultOfProbe(probe), .searched = index.ids.size()};
    if (result.cannotAssess) {
        return result;
    }
    const SearchDepth depth = SearchDepth::forGallery(result.searched, probe.ridgeSquareMillimetres);
    const std::size_t least = options.exhaustive ? result.searched : std::max(options.top, depth.least);
    const std::size_t length = std::max(least, depth.most);
    const double indexShare = options.exhaustive ? 0.01 : 0.4;
    const std::vector<std::size_t> places =
        shortlist(makeIndexEntry(*probe.guided), index.entries, length, options.threads, progress.part(0, indexShare));

    const auto shareOf = [&](std::size_t done) {
        return std::lerp(indexShare, 1.0, static_cast<double>(done) / static_cast<double>(places.size()));
    };
    const auto settled = [&] {
        return result.compared >= least && std::ranges::any_of(result.candidates, [&](const Candidate& candidate) {
                   return candidate.score >= depth.convincingScore;
               });
    };
    while (result.compared < places.size() && !settled()) {
        const std::size_t end = std::min(result.compared < least ? least : length, places.size());
        const std::span batch =
            std::span(places).subspan(result.compared, std::min(printsPerRead, end - result.compared));
        std::vector<QByteArray> stored;
        for (const std::size_t place : batch) {
            stored.push_back(gallery.guidedBytes(index.ids[place]));
        }
        const std::size_t kept = result.candidates.size();
        result.candidates.resize(kept + batch.size());
        forEachIndex(batch.size(), options.threads,
                     progress.part(shareOf(result.compared), shareOf(result.compared + batch.size())),
                     [&](std::size_t item) {
                         const std::optional<GuidedPrint> known = restoreGuidedPrint(stored[item]);
                         if (!known) {
                             gallery.refuseDamaged();
                         }
                         result.candidates[kept + item] = candidateFrom(index.ids[batch[item]], probe, *known);
                     });
        result.compared += batch.size();
        if (result.candidates.size() / 2 > options.top) {
            keepBest(result.candidates, options.top);
        }
    }
    keepBest(result.candidates, options.top);
    for (Candidate& candidate : result.candidates) {
        candidate.print = gallery.print(candidate.print.id);
    }
    return result;
}

SearchResult searchKnowns(const PreparedPrint& probe, std::span<const PreparedPrint> knowns,
                          const SearchOptions& options, const Progress& progress) {
    SearchResult result{.cannotAssess = faultOfProbe(probe)};
    if (result.cannotAssess) {
        return result;
    }
    for (GalleryId place = 0; place < std::ssize(knowns); ++place) {
        if (!knowns[place].minutiae.empty()) {
            result.candidates.push_back({{.id = place}});
        }
    }
    result.searched = result.compared = result.candidates.size();
    forEachIndex(result.searched, options.threads, progress, [&](std::size_t item) {
        const GalleryId place = result.candidates[item].print.id;
        result.candidates[item] = candidateFrom(place, probe, *knowns[place].guided);
    });
    keepBest(result.candidates, options.top);
    return result;
}

double expectedStrangers(const ScorePlacement& placement, std::size_t searched) {
    constexpr double ruleOfThree = 3;
    const Standing& strangers = placement.differentFingers;
    return static_cast<double>(searched) *
           std::min((strangers.asExtreme > 0 ? strangers.asExtreme : ruleOfThree) / strangers.pairs, 1.0);
}

} // namespace ridgemark
