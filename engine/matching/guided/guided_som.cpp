#include "engine/matching/guided/guided_som.h"

#include "engine/matching/guided/guided_trace.h"
#include "engine/matching/guided/map_search.h"
#include "engine/matching/guided/score.h"

#include <algorithm>

namespace ridgemark {
namespace {

void describeMinutiae(const Evidence& evidence, const GuidedPrint& questioned, const GuidedPrint& known, Match& match) {
    for (const LandmarkPair& pair : evidence.pairs) {
        const Landmark& one = questioned.landmarks[pair.questioned];
        const Landmark& other = known.landmarks[pair.known];
        match.pairs.push_back(
            {one.marked, other.marked, std::clamp(pair.similarity, 0.0F, 1.0F), true, one.id, other.id});
    }
    std::ranges::stable_sort(match.pairs, std::greater(), &Correspondence::similarity);
    for (const std::int32_t landmark : evidence.contradictedQuestioned) {
        match.unpairedQuestioned.push_back(questioned.landmarks[landmark].id);
    }
    for (const std::int32_t landmark : evidence.contradictedKnown) {
        match.unpairedKnown.push_back(known.landmarks[landmark].id);
    }
}

Match matchOneReading(const GuidedPrint& questioned, const GuidedPrint& known, std::span<const MarkPair> pinned,
                      bool recordTrace, const Progress& progress) {
    std::optional<GuidedTrace> trace;
    std::function<void(const GrowingMap&)> watcher;
    if (recordTrace) {
        trace.emplace(questioned, known);
        watcher = [&trace](const GrowingMap& map) { trace->addAttempt(map); };
    }
    const std::vector<FinishedMap> finished = searchMaps(questioned, known, pinned, progress, watcher);

    Match match;
    if (!finished.empty()) {
        const FinishedMap& best = bestMap(finished, fittedWeights());
        match.score = scoreFrom(best.logOdds(fittedWeights()));
        match.oppositePolarity = best.seed.phaseOffset != 0;
        match.overlapSquareMillimetres = best.evidence.overlapSquareMillimetres;
        describeMinutiae(best.evidence, questioned, known, match);
        match.mesh = best.evidence.mesh;
        if (trace) {
            GrowingMap map(questioned, known);
            map.grow(best.seed, Growth::Whole);
            trace->addWinner(map, best.evidence);
        }
    }
    if (trace) {
        match.trace = trace->take();
    }
    return match;
}

} // namespace

Match matchGuided(const GuidedPrint& questioned, const GuidedPrint& known, const GuidedOptions& options,
                  bool recordTrace, const Progress& progress) {
    if (!options.tryMirrored) {
        return matchOneReading(questioned, known, options.pinned, recordTrace, progress);
    }
    Match plain = matchOneReading(questioned, known, options.pinned, recordTrace, progress.part(0, 0.5));
    Match mirrored =
        matchOneReading(mirrorImage(questioned), known, options.pinned, recordTrace, progress.part(0.5, 1));
    if (mirrored.score <= plain.score) {
        return plain;
    }
    mirrored.map(Affine::mirror(questioned.phases.width()), {});
    mirrored.mirrored = true;
    return mirrored;
}

} // namespace ridgemark
