#pragma once

#include "engine/identification/gallery/gallery.h"
#include "engine/workflows/compare_prints.h"

namespace ridgemark {

struct SearchOptions {
    std::size_t top = 10;
    bool exhaustive = false; ///< Compare with everyone, instead of with those that the index ranks best.
    unsigned threads = 0;    ///< 0: one per core. The result is the same on any number.
};

struct Candidate {
    GalleryPrint print;
    double score = 0;
    std::optional<ScorePlacement> placement{};
};

struct SearchResult {
    std::optional<Message> cannotAssess{};
    std::vector<Candidate> candidates{}; ///< Best first.
    std::size_t searched = 0;            ///< The prints that could have been candidates.
    std::size_t compared = 0;            ///< Those of them that were compared in full.
};

/// The gallery's index, with any outdated features made again first. An earlier one is kept while it is still true.
[[nodiscard]] std::shared_ptr<const GalleryIndex> openIndex(Gallery& gallery, unsigned threads,
                                                            const Progress& progress = {},
                                                            const std::shared_ptr<const GalleryIndex>& earlier = {});

/// The scores are those of comparePrints with its defaults, the probe being the questioned print.
[[nodiscard]] SearchResult searchGallery(const PreparedPrint& probe, const Gallery& gallery, const GalleryIndex& index,
                                         const SearchOptions& options, const Progress& progress = {});

/// The same among a few prints, all of which are compared. A candidate has only an id: its place in the list.
[[nodiscard]] SearchResult searchKnowns(const PreparedPrint& probe, std::span<const PreparedPrint> knowns,
                                        const SearchOptions& options, const Progress& progress = {});

/// How many of this many strangers would score as high, going by the reference pairs. When none of those did, it is
/// the upper limit at 95% confidence.
[[nodiscard]] double expectedStrangers(const ScorePlacement& placement, std::size_t searched);

} // namespace ridgemark
