#include "engine/evaluation/score_reference.h"

#include <algorithm>

namespace ridgemark {
namespace {

Standing standingIn(const ScoreDistribution& scores, std::uint32_t asExtreme) {
    return {
        scores.pairs(),
        asExtreme,
        {scores.quantile(0), scores.quantile(0.05), scores.quantile(0.5), scores.quantile(0.95), scores.quantile(1)}};
}

} // namespace

ScoreDistribution ScoreDistribution::of(std::vector<double> scores) {
    std::ranges::sort(scores);
    ScoreDistribution distribution;
    const auto count = static_cast<std::uint32_t>(scores.size());
    for (std::uint32_t rank = 0; rank < count; rank += 1 + std::min(rank, count - 1 - rank) / 4) {
        distribution.ranked.push_back({rank, scores[rank]});
    }
    return distribution;
}

std::uint32_t ScoreDistribution::atLeast(double score) const {
    const auto notBelow = std::ranges::lower_bound(ranked, score, {}, &Ranked::score);
    return notBelow == ranked.begin() ? pairs() : pairs() - 1 - std::prev(notBelow)->rank;
}

std::uint32_t ScoreDistribution::atMost(double score) const {
    const auto above = std::ranges::upper_bound(ranked, score, {}, &Ranked::score);
    return above == ranked.end() ? pairs() : above->rank;
}

double ScoreDistribution::quantile(double share) const {
    const double rank = share * ranked.back().rank;
    const auto next = std::ranges::lower_bound(ranked, rank, {}, &Ranked::rank);
    if (next == ranked.begin()) {
        return next->score;
    }
    const Ranked& before = *std::prev(next);
    return std::lerp(before.score, next->score, (rank - before.rank) / (next->rank - before.rank));
}

std::size_t overlapBandOf(double overlapSquareMillimetres) {
    return std::ranges::upper_bound(overlapBands, overlapSquareMillimetres) - overlapBands.begin() - 1;
}

std::optional<ScorePlacement> placeScore(const ReferenceTables& tables, Method method, double score,
                                         double overlapSquareMillimetres) {
    const std::size_t band = overlapBandOf(overlapSquareMillimetres);
    const auto group = std::ranges::find_if(
        tables.groups, [&](const ReferenceGroup& other) { return other.method == method && other.band == band; });
    if (group == tables.groups.end()) {
        return std::nullopt;
    }
    return ScorePlacement{tables.source, overlapBands[band],
                          band + 1 < overlapBands.size() ? std::optional(overlapBands[band + 1]) : std::nullopt,
                          standingIn(group->differentFingers, group->differentFingers.atLeast(score)),
                          standingIn(group->sameFinger, group->sameFinger.atMost(score))};
}

} // namespace ridgemark
