#pragma once

#include "engine/identification/lvq/lvq_network.h"
#include "engine/workflows/search_gallery.h"

namespace ridgemark {

/// Training sets every print against every unit, so its time grows with the square of their number.
inline constexpr std::size_t mostLvqPrints = 1000;

/// Throws Error beyond the limit.
void checkLvqSize(std::size_t prints);

/// A network trained on a gallery, whose labels are its classes.
struct GalleryNetwork {
    QByteArray state{}; ///< As Gallery::state, when it was trained.
    LvqReading reading = LvqReading::Tolerant;
    GridShape shape{};
    QStringList labels{};               ///< By class.
    std::vector<GalleryPrint> prints{}; ///< By training pattern.
    LvqNetwork network{};
};

[[nodiscard]] GalleryNetwork trainOnGallery(const Gallery& gallery, LvqReading reading, const LvqTraining& training,
                                            const Progress& progress = {});

/// What a candidate's nearest unit holds, and what it saw of the probe.
struct BlockComparison {
    BlockVector probe;
    BlockVector codebook;
    GridPose pose;
};

struct LvqSearch {
    /// One candidate a label: the print that its nearest unit started as. The score is 1 / (1 + distance).
    SearchResult result{};
    std::vector<BlockComparison> blocks{}; ///< By candidate.
    std::optional<Message> warning{};
};

/// The marks are the probe's final ones. A core that the examiner placed is the one that the blocks surround.
[[nodiscard]] LvqSearch searchByLvq(const Analysis& probe, const Marks& marks, const GalleryNetwork& trained,
                                    std::size_t top);

} // namespace ridgemark
