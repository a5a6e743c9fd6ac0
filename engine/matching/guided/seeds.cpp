#include "engine/matching/guided/seeds.h"

#include <algorithm>

namespace ridgemark {
namespace {

// The proposals whose ridges are compared, and the seeds kept from them.
constexpr int proposalCount = 64;
constexpr int seedCount = 26;
// What trust in both landmarks, and like ridges at them, add to the descriptors' rating.
constexpr float trustRating = 1.0F;
constexpr float ringRating = 2.0F;
// The best few are also tried with one print's ridges as the other's valleys, if the ridges at the seed suggest it.
constexpr int oppositePolarityCount = 10;
constexpr float oppositeSimilarity = -0.2F;
// Ridge spacing tells the scale and the strain, but pressure changes it too, so only these shares are taken.
constexpr float spacingTrust = 0.4F;
constexpr float seedStretch = 0.5F;

struct Proposal {
    float rating = 0;
    const Landmark* questioned = nullptr;
    const Landmark* known = nullptr;
};

std::vector<Proposal> bestProposals(const GuidedPrint& questioned, const GuidedPrint& known, const Progress& progress) {
    const auto better = [](const Proposal& a, const Proposal& b) { return a.rating > b.rating; };
    std::vector<Proposal> best;
    std::vector<float> ratings(known.landmarks.size());
    for (std::size_t one = 0; one < questioned.landmarks.size(); ++one) {
        progress.reach(static_cast<double>(one) / static_cast<double>(questioned.landmarks.size()));
        rateDescriptors(questioned.descriptors[one], known.descriptors, ratings);
        for (std::size_t other = 0; other < ratings.size(); ++other) {
            Proposal proposal{ratings[other], &questioned.landmarks[one], &known.landmarks[other]};
            proposal.rating += trustRating * std::min(proposal.questioned->trust, proposal.known->trust);
            if (std::ssize(best) == proposalCount) {
                if (!better(proposal, best.front())) {
                    continue;
                }
                std::ranges::pop_heap(best, better);
                best.pop_back();
            }
            best.push_back(proposal);
            std::ranges::push_heap(best, better);
        }
    }
    std::ranges::sort_heap(best, better);
    return best;
}

/// Adds the seed of a proposal, with its ridges brought into line, and perhaps its twin of opposite polarity.
void addSeeds(const Proposal& proposal, const PhaseMap& known, bool eitherPolarity, std::vector<Seed>& seeds) {
    const Landmark& from = *proposal.questioned;
    const Landmark& to = *proposal.known;
    const float scale = 1 + spacingTrust * (from.frequency / to.frequency - 1);
    const float cosine = scale * from.heading.dot(to.heading);
    const float sine = scale * static_cast<float>(from.heading.cross(to.heading));
    const LocalMap rough{to.position, {cosine, -sine, sine, cosine}};
    const auto add = [&](float phaseOffset) {
        Seed seed{from.position, rough, proposal.rating, phaseOffset};
        PatchFit fit;
        for (int step = 0; step < 2; ++step) {
            fit = fitPatch(from.rings, ringShape(), known, seed.map, phaseOffset);
            seed.map.position += fit.shift;
            seed.map.linear += fit.stretch * seedStretch;
        }
        seed.rating += ringRating * fit.similarity;
        seeds.push_back(seed);
    };
    add(0);
    if (eitherPolarity && fitPatch(from.rings, ringShape(), known, rough, 0).unshifted < oppositeSimilarity) {
        add(0.5F);
    }
}

} // namespace

std::vector<Seed> proposeSeeds(const GuidedPrint& questioned, const GuidedPrint& known, const Progress& progress) {
    std::vector<Seed> seeds;
    for (int rank = 0; const Proposal& proposal : bestProposals(questioned, known, progress)) {
        addSeeds(proposal, known.phases, rank++ < oppositePolarityCount, seeds);
    }
    std::ranges::stable_sort(seeds, std::greater(), &Seed::rating);
    seeds.resize(std::min<std::size_t>(seeds.size(), seedCount));
    return seeds;
}

std::vector<Seed> pinnedSeeds(const GuidedPrint& questioned, const GuidedPrint& known,
                              std::span<const MarkPair> pinned) {
    std::vector<Seed> seeds;
    for (const MarkPair& pair : pinned) {
        const auto from = std::ranges::find(questioned.landmarks, pair.questioned, &Landmark::id);
        const auto to = std::ranges::find(known.landmarks, pair.known, &Landmark::id);
        if (from != questioned.landmarks.end() && to != known.landmarks.end()) {
            addSeeds({0, &*from, &*to}, known.phases, true, seeds);
        }
    }
    return seeds;
}

} // namespace ridgemark
