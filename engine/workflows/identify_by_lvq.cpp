#include "engine/workflows/identify_by_lvq.h"

#include "engine/core/error.h"
#include "engine/core/parallel.h"

namespace ridgemark {

void checkLvqSize(std::size_t prints) {
    if (prints > mostLvqPrints) {
        throw Error(
            ErrorKind::Usage,
            {translatable("Engine", "The LVQ network takes at most %1 prints, and here are %2. Use the guided method."),
             {std::to_string(mostLvqPrints), std::to_string(prints)}});
    }
}

GalleryNetwork trainOnGallery(const Gallery& gallery, LvqReading reading, const LvqTraining& training,
                              const Progress& progress) {
    constexpr double analysisShare = 0.4;
    constexpr std::size_t printsPerBatch = 16;
    checkLvqSize(gallery.size());
    GalleryNetwork trained{gallery.state(), reading, training.shape};
    const std::vector<GalleryPrint> prints = gallery.prints();
    std::vector<std::optional<BlockPattern>> patterns(prints.size());
    for (std::size_t first = 0; first < prints.size(); first += printsPerBatch) {
        progress.reach(analysisShare * static_cast<double>(first) / static_cast<double>(prints.size()));
        std::vector<GalleryOriginal> originals;
        for (std::size_t place = first; place < std::min(first + printsPerBatch, prints.size()); ++place) {
            originals.push_back(gallery.original(prints[place].id));
        }
        forEachIndex(originals.size(), training.threads, {.stop = progress.stop}, [&](std::size_t item) {
            const Analysis analysis = analysePrint(originals[item].open(), {.stop = progress.stop});
            patterns[first + item] = BlockPattern::of(analysis.micropatterns, analysis.ridges, reading);
        });
    }

    std::vector<TrainingPattern> taught;
    for (std::size_t place = 0; place < prints.size(); ++place) {
        if (patterns[place]) {
            if (!trained.labels.contains(prints[place].label)) {
                trained.labels.append(prints[place].label);
            }
            taught.push_back(
                {&*patterns[place], static_cast<std::size_t>(trained.labels.indexOf(prints[place].label))});
            trained.prints.push_back(prints[place]);
        }
    }
    trained.network = trainLvq(taught, training, progress.part(analysisShare, 1));
    return trained;
}

LvqSearch searchByLvq(const Analysis& probe, const Marks& marks, const GalleryNetwork& trained, std::size_t top) {
    LvqSearch search{{.cannotAssess = probe.cannotAssess, .searched = trained.prints.size()}};
    if (probe.cannotAssess) {
        return search;
    }
    std::optional<Point> core;
    if (marks.cores != probe.marks.cores) {
        core = marks.cores.empty() ? probe.micropatterns.singular.greatestCurvature
                                   : probe.working.fromOriginal(marks.cores.front().position);
    }
    const std::optional<BlockPattern> pattern =
        BlockPattern::of(probe.micropatterns, probe.ridges, trained.reading, core);
    if (!pattern) {
        search.result.cannotAssess = {
            translatable("Engine", "The print has too little ridge area to lay the blocks on.")};
        return search;
    }
    if (!pattern->hasCore() || (core && marks.cores.empty())) {
        search.warning = {translatable("Engine", "The print shows no core, so the blocks surround its point of "
                                                 "greatest ridge curvature.")};
    }
    search.result.compared = search.result.searched;
    for (const auto& [place, fit] : trained.network.respond(*pattern)) {
        if (search.blocks.size() < top) {
            const LvqUnit& unit = trained.network.units[place];
            search.result.candidates.push_back({trained.prints[unit.origin], 1 / (1.0 + fit.distance)});
            search.blocks.push_back({pattern->read(trained.shape, fit.pose), unit.codebook, fit.pose});
        }
    }
    return search;
}

} // namespace ridgemark
