#pragma once

#include "engine/matching/match.h"

#include <array>
#include <span>

namespace ridgemark {

/// Some of the scores of many pairs, closely spaced toward both ends, where the counts matter.
struct ScoreDistribution {
    struct Ranked {
        std::uint32_t rank = 0; ///< How many of the scores come before this one.
        double score = 0;
    };

    std::vector<Ranked> ranked; ///< Rising, with the lowest and the highest.

    [[nodiscard]] static ScoreDistribution of(std::vector<double> scores);
    [[nodiscard]] std::uint32_t pairs() const { return ranked.empty() ? 0 : ranked.back().rank + 1; }
    /// Between two kept scores, these give the greatest count possible.
    [[nodiscard]] std::uint32_t atLeast(double score) const;
    [[nodiscard]] std::uint32_t atMost(double score) const;
    [[nodiscard]] double quantile(double share) const;
};

/// The groups' overlaps start at these, in square millimetres.
inline constexpr std::array<double, 4> overlapBands{0, 50, 100, 175};

[[nodiscard]] std::size_t overlapBandOf(double overlapSquareMillimetres);

/// The measured scores of one method on pairs of similar overlap.
struct ReferenceGroup {
    Method method = Method::Guided;
    std::size_t band = 0;
    ScoreDistribution differentFingers;
    ScoreDistribution sameFinger;
};

struct ReferenceTables {
    std::string source; ///< The names of the sets of prints.
    std::vector<ReferenceGroup> groups;
};

/// The tables that ship with the program.
[[nodiscard]] const ReferenceTables& shippedReference();

/// A score beside one kind of reference pair.
struct Standing {
    std::uint32_t pairs = 0;
    /// At most this many different-finger pairs scored as high, or same-finger pairs as low.
    std::uint32_t asExtreme = 0;
    /// The pairs' scores: the lowest, those at 5%, 50% and 95%, and the highest.
    std::array<double, 5> spread{};

    bool operator==(const Standing&) const = default;
};

struct ScorePlacement {
    std::string source;
    double leastOverlap = 0; ///< Of the reference pairs, in square millimetres.
    std::optional<double> greatestOverlap;
    Standing differentFingers;
    Standing sameFinger;

    bool operator==(const ScorePlacement&) const = default;
};

/// Empty when the tables hold no pairs like this one.
[[nodiscard]] std::optional<ScorePlacement> placeScore(const ReferenceTables& tables, Method method, double score,
                                                       double overlapSquareMillimetres);

} // namespace ridgemark
