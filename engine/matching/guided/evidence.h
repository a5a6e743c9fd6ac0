#pragma once

#include "engine/matching/guided/growing_map.h"
#include "engine/matching/match.h"

namespace ridgemark {

/// What a finished map is scored on. Areas are in tens of neurons.
enum class Term : std::uint8_t {
    Overlap,          ///< The area that both prints show.
    ClearOverlap,     ///< The same, weighted by clarity.
    AgreeingArea,     ///< Where the ridges run alike.
    ForetoldArea,     ///< Clear area whose ridges lay just where the neighbouring neurons said.
    CurvedArea,       ///< The same where the ridges bend, since straight ridges are alike on all fingers.
    ScaleError,       ///< Of the whole map, in tenths.
    PairTrust,        ///< Summed over the paired minutiae, as are the next two.
    PairSimilarity,   ///< Of the ridges at the minutia.
    PairSurroundings, ///< Agreement of the neurons around it.
    FirstPairs,       ///< The part of the pairs' trust that a search finds between any two fingers.
    Echoes,           ///< Unpaired minutiae that the other print's ridges show all the same.
    Contradictions,   ///< The root of the clear minutiae that the other print's ridges do not show.
    Constant,
};

inline constexpr std::size_t termCount = static_cast<std::size_t>(Term::Constant) + 1;

struct Terms {
    std::array<float, termCount> values{};

    float& operator[](Term term) { return values[static_cast<std::size_t>(term)]; }
    float operator[](Term term) const { return values[static_cast<std::size_t>(term)]; }
};

struct LandmarkPair {
    std::int32_t questioned = 0;
    std::int32_t known = 0;
    float similarity = 0;
};

struct Evidence {
    Terms terms;
    std::vector<LandmarkPair> pairs;
    /// Clear landmarks where the other print is clear too, and shows no such thing.
    std::vector<std::int32_t> contradictedQuestioned;
    std::vector<std::int32_t> contradictedKnown;
    std::vector<MeshNode> mesh;
    double overlapSquareMillimetres = 0;
};

[[nodiscard]] Evidence gatherEvidence(const GrowingMap& map, const GuidedPrint& questioned, const GuidedPrint& known);

} // namespace ridgemark
