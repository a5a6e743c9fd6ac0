#include "engine/matching/guided/map_search.h"

#include "engine/matching/guided/score.h"

#include <algorithm>

namespace ridgemark {
namespace {

constexpr int finalistCount = 4;
// In pixels. A seed this close to a map would only grow that map again.
constexpr float sameMapDistance = 4.0F;
constexpr float pinnedMapDistance = 12.0F;
// In log odds: prints of opposite polarity are the rarer case.
constexpr float oppositePolarityCost = 3.0F;

bool passesNear(const GrowingMap& map, const Seed& seed, float reach) {
    const std::optional<LocalMap> there = map.mapAt(seed.questioned);
    return there && cv::norm(there->position - seed.map.position) < reach;
}

float polarityCost(const Seed& seed) {
    return seed.phaseOffset == 0 ? 0 : oppositePolarityCost;
}

} // namespace

float FinishedMap::logOdds(const Terms& weights) const {
    return weigh(evidence.terms, weights) - polarityCost(seed);
}

const FinishedMap& bestMap(std::span<const FinishedMap> maps, const Terms& weights) {
    return *std::ranges::max_element(maps, {}, [&](const FinishedMap& map) { return map.logOdds(weights); });
}

std::vector<FinishedMap> searchMaps(const GuidedPrint& questioned, const GuidedPrint& known,
                                    std::span<const MarkPair> pinned, const Progress& progress,
                                    const std::function<void(const GrowingMap&)>& watcher) {
    GrowingMap map(questioned, known);
    const auto grow = [&](const Seed& seed, Growth growth) {
        const float promise = map.grow(seed, growth);
        if (watcher) {
            watcher(map);
        }
        return promise;
    };

    std::vector<Seed> waiting = proposeSeeds(questioned, known, progress.part(0, 0.5));
    for (Seed& seed : waiting) {
        seed.rating += grow(seed, Growth::Trial) - polarityCost(seed);
    }
    std::ranges::stable_sort(waiting, std::greater(), &Seed::rating);

    const std::vector<Seed> pins = pinnedSeeds(questioned, known, pinned);
    std::vector<FinishedMap> finished;
    const auto finish = [&](const Seed& seed, bool fromPin) {
        grow(seed, Growth::Whole);
        std::erase_if(waiting, [&](const Seed& other) {
            return other.phaseOffset == seed.phaseOffset && passesNear(map, other, sameMapDistance);
        });
        if (pins.empty() || fromPin ||
            std::ranges::any_of(pins, [&](const Seed& pin) { return passesNear(map, pin, pinnedMapDistance); })) {
            finished.push_back({seed, gatherEvidence(map, questioned, known)});
        }
    };
    for (const Seed& pin : pins) {
        finish(pin, true);
    }
    for (int finalist = 0; finalist < finalistCount && !waiting.empty(); ++finalist) {
        progress.reach(0.5 + 0.5 * finalist / finalistCount);
        const Seed seed = waiting.front();
        waiting.erase(waiting.begin());
        finish(seed, false);
    }
    return finished;
}

} // namespace ridgemark
