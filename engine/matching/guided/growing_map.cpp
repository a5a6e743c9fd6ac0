#include "engine/matching/guided/growing_map.h"

#include "engine/matching/guided/pairing.h"

#include <algorithm>

namespace ridgemark {
namespace {

constexpr float settledSimilarity = 0.7F;
constexpr float leastClarity = 0.02F;
// A neuron that failed still passes its input on, faintly, so that the map can cross a crease.
constexpr float failedAuthority = 0.02F;

// The shares of an error that a neuron's stretch takes up: from where its ridges lay, and from how they ran.
constexpr float shiftLearning = 0.45F;
constexpr float earlyShiftLearning = 0.3F;
constexpr float waveLearning = 0.4F;
constexpr float failedWaveLearning = 0.2F;
// Ridges show nothing of a stretch along them, so from neuron to neuron this share of any strain is let go.
constexpr float shearRelease = 0.03F;
constexpr float scaleRelease = 0.06F;
// The share of the way along the ridge that a neuron moves toward its minutia's partner, and stretches with it.
constexpr float landmarkPull = 0.7F;
constexpr float landmarkStretch = 0.3F;

// A trial's promise rises with ridges more alike than chance and with partners. It ends once it has fallen this far.
constexpr float chanceSimilarity = 0.7F;
constexpr float landmarkPromise = 2.0F;
constexpr float missingLandmarkCost = 0.3F;
constexpr float trialPatience = 1.5F;
constexpr int trialBudget = 200;

/// The four beside a site, then the four at its corners.
const std::array<cv::Point, 8> latticeSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

cv::Matx22f eased(const LocalMap& map) {
    const cv::Matx22f& linear = map.linear;
    cv::Point2f turn = map.similarityPart();
    turn *= 1 + scaleRelease * (1 - turn.dot(turn)) / 2;
    const float stretch = (1 - shearRelease) * (linear(0, 0) - linear(1, 1)) / 2;
    const float skew = (1 - shearRelease) * (linear(1, 0) + linear(0, 1)) / 2;
    return {turn.x + stretch, skew - turn.y, skew + turn.y, turn.x - stretch};
}

/// Which of the frontier's queues a neuron's pupils join.
std::uint8_t rankOfPupils(const Neuron& teacher) {
    if (!teacher.settled) {
        return 4;
    }
    return teacher.authority > 0.5F ? 0 : teacher.authority > 0.25F ? 1 : teacher.authority > 0.1F ? 2 : 3;
}

} // namespace

GrowingMap::GrowingMap(const GuidedPrint& questioned, const GuidedPrint& known)
    : questioned_(questioned), known_(known), neurons_(questioned.lattice.siteCount()) {}

float GrowingMap::grow(const Seed& seed, Growth growth) {
    forget();
    phaseOffset_ = seed.phaseOffset;
    const int first = questioned_.lattice.siteNearest(seed.questioned);
    frontier_.front().push_back(first);
    served_.front() = 1;
    const LocalMap start{seed.map(questioned_.lattice.positionOf(first) - seed.questioned), seed.map.linear};
    float promise = learn(first, {start, {}, 1});
    neurons_[first].authority = std::max(neurons_[first].authority, 0.3F);
    inviteNeighbours(first);

    const bool trial = growth == Growth::Trial;
    float peak = promise;
    while (const std::optional<int> site = nextWinner(trial ? frontier_.size() - 1 : frontier_.size())) {
        promise += learn(*site, inputFromNeighbours(*site));
        peak = std::max(peak, promise);
        if (trial && (promise < peak - trialPatience || std::ssize(winners_) >= trialBudget)) {
            break;
        }
        if (neurons_[*site].fit.clarity > leastClarity) {
            inviteNeighbours(*site);
        }
    }
    return promise;
}

std::optional<LocalMap> GrowingMap::mapAt(cv::Point2f position) const {
    const int site = questioned_.lattice.siteNearest(position);
    const Neuron& neuron = neurons_[site];
    if (neuron.authority == 0) {
        return std::nullopt;
    }
    return LocalMap{neuron.map(position - questioned_.lattice.positionOf(site)), neuron.map.linear};
}

void GrowingMap::forget() {
    for (std::vector<int>& queue : frontier_) {
        for (const int site : queue) {
            neurons_[site] = {};
        }
        queue.clear();
    }
    served_ = {};
    winners_.clear();
}

std::optional<int> GrowingMap::nextWinner(std::size_t ranks) {
    for (std::size_t rank = 0; rank < ranks; ++rank) {
        while (served_[rank] < frontier_[rank].size()) {
            if (const int site = frontier_[rank][served_[rank]++]; neurons_[site].authority == 0) {
                return site;
            }
        }
    }
    return std::nullopt;
}

GrowingMap::Input GrowingMap::inputFromNeighbours(int site) const {
    Input input{{{}, cv::Matx22f::zeros()}, {}, 0};
    for (std::size_t step = 0; step < latticeSteps.size(); ++step) {
        const Neuron& teacher =
            neurons_[site - latticeSteps[step].y * questioned_.lattice.columns() - latticeSteps[step].x];
        const float weight = teacher.authority * (step < 4 ? 1.0F : 0.6F);
        const cv::Point2f offset = latticeSteps[step] * Lattice::pitch;
        input.map.position += teacher.map(offset) * weight;
        input.map.linear += teacher.map.linear * weight;
        input.lever += offset * weight;
        input.authority += weight;
    }
    const float share = 1 / input.authority;
    input.map = {input.map.position * share, input.map.linear * share};
    input.map.linear = eased(input.map);
    input.lever *= share;
    return input;
}

float GrowingMap::learn(int site, const Input& input) {
    const Lattice& lattice = questioned_.lattice;
    winners_.push_back(site);
    LocalMap map = input.map;
    cv::Point2f surprise;
    float promise = 0;
    float missingTrust = 0;

    // Ridges fix a neuron only across them; a minutia and its partner fix it along them too.
    if (lattice[site].landmark >= 0) {
        const Landmark& landmark = questioned_.landmarks[lattice[site].landmark];
        const LocalMap expected{map(landmark.position - lattice.positionOf(site)), map.linear};
        if (const std::optional<Partner> partner = findPartner(landmark, expected, known_)) {
            const Landmark& other = known_.landmarks[partner->landmark];
            const float trust = std::min(landmark.trust, other.trust);
            const cv::Point2f pull =
                other.heading * (other.heading.dot(other.position - expected.position) * landmarkPull * trust);
            map.position += pull;
            surprise = pull * landmarkStretch;
            promise = landmarkPromise * partner->closeness * (0.5F + trust);
        } else {
            missingTrust = landmark.trust;
        }
    }

    Neuron& neuron = neurons_[site];
    const PatchFit& fit = neuron.fit = fitPatch(lattice.patch(site), squareShape(), known_.phases, map, phaseOffset_);
    neuron.settled = fit.similarity > settledSimilarity;
    map.linear += fit.stretch * (neuron.settled ? waveLearning : failedWaveLearning);
    if (neuron.settled) {
        map.position += fit.shift;
        surprise += fit.shift;
        const float rate = shiftLearning + earlyShiftLearning * 10 / (10 + static_cast<float>(winners_.size()));
        const cv::Point2f slope = input.lever * (rate / (Lattice::pitch * Lattice::pitch));
        map.linear +=
            cv::Matx22f(surprise.x * slope.x, surprise.x * slope.y, surprise.y * slope.x, surprise.y * slope.y);
        const float squared = fit.similarity * fit.similarity;
        neuron.authority = squared * squared * (fit.clarity + 0.1F);
    } else {
        neuron.authority = failedAuthority * std::min(input.authority, 1.0F) + 1e-6F;
    }
    neuron.map = map;
    return promise + fit.clarity * (fit.unshifted - chanceSimilarity - missingLandmarkCost * missingTrust);
}

void GrowingMap::inviteNeighbours(int site) {
    const std::uint8_t rank = rankOfPupils(neurons_[site]);
    for (const cv::Point step : std::span(latticeSteps).first(4)) {
        const int next = site + step.y * questioned_.lattice.columns() + step.x;
        Neuron& pupil = neurons_[next];
        if (questioned_.lattice[next].patch >= 0 && pupil.authority == 0 && rank < pupil.rank) {
            pupil.rank = rank;
            frontier_[rank].push_back(next);
        }
    }
}

} // namespace ridgemark
