#include "engine/matching/guided/evidence.h"

#include "engine/matching/guided/mesh.h"
#include "engine/matching/guided/pairing.h"

#include <algorithm>

namespace ridgemark {
namespace {

constexpr float areaUnit = 0.1F;
constexpr float freePairs = 2.0F;
constexpr float plainContradiction = 0.3F;

/// 0 at one end and beyond, 1 at the other and beyond.
float ramp(float value, float zero, float one) {
    return std::clamp((value - zero) / (one - zero), 0.0F, 1.0F);
}

void weighRidges(const GrowingMap& map, const Lattice& lattice, Terms& terms) {
    float weight = 1e-3F;
    float squaredScale = 0;
    for (const int site : map.winners()) {
        const Neuron& neuron = map[site];
        const float clearArea = areaUnit * neuron.fit.clarity;
        const float area = areaUnit * ramp(neuron.fit.clarity, 0, 0.1F);
        const float foretold = clearArea * ramp(neuron.fit.unshifted, 0.85F, 1);
        terms[Term::Overlap] += area;
        terms[Term::ClearOverlap] += clearArea;
        terms[Term::AgreeingArea] += area * ramp(neuron.fit.unshifted, 0.5F, 0.9F);
        terms[Term::ForetoldArea] += foretold;
        terms[Term::CurvedArea] += foretold * ramp(lattice[site].bend, 0.1F, 0.6F);

        const cv::Point2f turn = neuron.map.similarityPart();
        const float say = neuron.settled ? neuron.fit.clarity : 0;
        weight += say;
        squaredScale += say * turn.dot(turn);
    }
    terms[Term::ScaleError] = 10 * std::abs(std::sqrt(squaredScale / weight) - 1);
}

float similarityAround(const GrowingMap& map, const Lattice& lattice, cv::Point2f position) {
    constexpr int reach = 2;
    const cv::Point centre = lattice.cellOf(lattice.siteNearest(position));
    float similarity = 0;
    float clarity = 1e-3F;
    for (int row = std::max(centre.y - reach, 0); row <= std::min(centre.y + reach, lattice.rows() - 1); ++row) {
        for (int column = std::max(centre.x - reach, 0); column <= std::min(centre.x + reach, lattice.columns() - 1);
             ++column) {
            const PatchFit& fit = map[row * lattice.columns() + column].fit;
            similarity += fit.clarity * fit.unshifted;
            clarity += fit.clarity;
        }
    }
    return similarity / clarity;
}

/// Returns whether the other print plainly contradicts the landmark.
bool weighUnpaired(const Landmark& landmark, const PatchFit& fit, Terms& terms) {
    const float weight = landmark.trust * fit.clarity;
    const float contradiction = weight * ramp(fit.similarity, 0.7F, 0.2F);
    terms[Term::Echoes] += weight * ramp(fit.similarity, 0.6F, 0.95F);
    terms[Term::Contradictions] += contradiction;
    return contradiction > plainContradiction;
}

/// The map, read from the known print back to the questioned one.
class InverseMap {
public:
    InverseMap(const GrowingMap& map, const Lattice& questioned, const Lattice& known)
        : map_(map), questioned_(questioned), known_(known), sources_(known.siteCount(), -1) {
        for (const int site : map.winners()) {
            int& source = sources_[known.siteNearest(map[site].map.position)];
            if (map[site].fit.clarity > 0 && (source < 0 || map[source].authority < map[site].authority)) {
                source = site;
            }
        }
    }

    [[nodiscard]] std::optional<LocalMap> at(cv::Point2f position) const {
        const int nearest = known_.siteNearest(position);
        for (const int step : {0, 1, -1, known_.columns(), -known_.columns()}) {
            if (const int site = sources_[nearest + step]; site >= 0) {
                const LocalMap back{questioned_.positionOf(site), map_[site].map.linear.inv()};
                return LocalMap{back(position - map_[site].map.position), back.linear};
            }
        }
        return std::nullopt;
    }

private:
    const GrowingMap& map_;
    const Lattice& questioned_;
    const Lattice& known_;
    std::vector<int> sources_;
};

struct Suitor {
    std::int32_t landmark = 0;
    Partner partner;
    PatchFit fit;
};

/// The questioned landmarks within the overlap, those closest to a partner first.
std::vector<Suitor> findSuitors(const GrowingMap& map, const GuidedPrint& questioned, const GuidedPrint& known) {
    std::vector<Suitor> suitors;
    for (std::int32_t index = 0; index < std::ssize(questioned.landmarks); ++index) {
        const Landmark& landmark = questioned.landmarks[index];
        if (const std::optional<LocalMap> expected = map.mapAt(landmark.position)) {
            suitors.push_back({index, findPartner(landmark, *expected, known).value_or(Partner{}),
                               fitPatch(landmark.rings, ringShape(), known.phases, *expected, map.phaseOffset())});
        }
    }
    std::ranges::sort(suitors, {},
                      [](const Suitor& suitor) { return std::pair(-suitor.partner.closeness, suitor.landmark); });
    return suitors;
}

} // namespace

Evidence gatherEvidence(const GrowingMap& map, const GuidedPrint& questioned, const GuidedPrint& known) {
    Evidence evidence;
    Terms& terms = evidence.terms;
    weighRidges(map, questioned.lattice, terms);
    evidence.mesh = meshOf(map, questioned.lattice);
    evidence.overlapSquareMillimetres = overlapOf(map, questioned.lattice, known.lattice);

    std::vector<bool> taken(known.landmarks.size());
    for (const auto& [index, partner, fit] : findSuitors(map, questioned, known)) {
        const Landmark& landmark = questioned.landmarks[index];
        if (partner.closeness > 0 && !taken[partner.landmark]) {
            taken[partner.landmark] = true;
            evidence.pairs.push_back({index, partner.landmark, fit.similarity});
            terms[Term::PairTrust] += std::min(landmark.trust, known.landmarks[partner.landmark].trust);
            terms[Term::PairSimilarity] += ramp(fit.similarity, 0.3F, 0.9F);
            terms[Term::PairSurroundings] +=
                partner.closeness * ramp(similarityAround(map, questioned.lattice, landmark.position), 0.6F, 0.95F);
        } else if (weighUnpaired(landmark, fit, terms)) {
            evidence.contradictedQuestioned.push_back(index);
        }
    }

    const InverseMap inverse(map, questioned.lattice, known.lattice);
    for (std::int32_t index = 0; index < std::ssize(known.landmarks); ++index) {
        const Landmark& landmark = known.landmarks[index];
        const std::optional<LocalMap> expected = taken[index] ? std::nullopt : inverse.at(landmark.position);
        if (expected &&
            weighUnpaired(landmark,
                          fitPatch(landmark.rings, ringShape(), questioned.phases, *expected, map.phaseOffset()),
                          terms)) {
            evidence.contradictedKnown.push_back(index);
        }
    }
    terms[Term::FirstPairs] = std::min(terms[Term::PairTrust], freePairs);
    terms[Term::Contradictions] = std::sqrt(terms[Term::Contradictions]);
    terms[Term::Constant] = 1;
    return evidence;
}

} // namespace ridgemark
