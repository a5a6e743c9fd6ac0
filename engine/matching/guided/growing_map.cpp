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
constexpr float shiftLearning = 0.65F;
constexpr float earlyShiftLearning = 0.3F;
constexpr float waveLearning = 0.4F;
constexpr float failedWaveLearning = 0.2F;
// Ridges show nothing of a stretch along them, so from neuron to neuron this share of any strain is let go.
constexpr float shearRelease = 0.01F;
constexpr float scaleRelease = 0.06F;
// The share of the way along the ridge that a neuron moves toward its minutia's partner, and stretches with it.
constexpr float landmarkPull = 0.7F;
constexpr float landmarkStretch = 0.3F;

// A map's promise rises with ridges more alike than chance and with partners. Growth ends once it has fallen too far.
constexpr float chanceSimilarity = 0.7F;
constexpr float landmarkPromise = 2.0F;
constexpr float missingLandmarkCost = 0.3F;
constexpr float trialPatience = 1.5F;
constexpr float wholePatience = 10.0F;
constexpr float earnedPatience = 0.6F;
constexpr int trialBudget = 70;

constexpr std::uint8_t uninvited = 255;

/// The four beside a site, then the four at its corners.
constexpr std::array<std::pair<int, int>, 8> latticeSteps{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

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
    return static_cast<std::uint8_t>(int{!teacher.settled} + int{teacher.authority <= 0.5F} +
                                     int{teacher.authority <= 0.25F} + int{teacher.authority <= 0.1F});
}

} // namespace

GrowingMap::GrowingMap(const GuidedPrint& questioned, const GuidedPrint& known)
    : questioned_(questioned), known_(known), neurons_(questioned.lattice.siteCount()), ranks_(neurons_.size()) {
    for (int site = 0; site < questioned.lattice.siteCount(); ++site) {
        ranks_[site] = questioned.lattice[site].patch >= 0 ? uninvited : 0;
    }
    for (Queue& queue : frontier_) {
        queue.sites.resize(questioned.lattice.neuronCount() + 1);
    }
}

float GrowingMap::grow(const Seed& seed, Growth growth) {
    forget();
    phaseOffset_ = seed.phaseOffset;
    const int first = questioned_.lattice.siteNearest(seed.questioned);
    frontier_.front().sites.front() = first;
    frontier_.front().joined = frontier_.front().served = 1;
    ranks_[first] = 0;
    winners_.push_back(first);
    Lesson opening{{seed.map(questioned_.lattice.positionOf(first) - seed.questioned), seed.map.linear}, {}, 1};
    consultLandmark(first, opening);
    fit(first, opening);
    float promise = learn(first, opening);
    neurons_[first].authority = std::max(neurons_[first].authority, 0.3F);
    inviteNeighbours(first);

    const bool trial = growth == Growth::Trial;
    // The better a map has begun, the more of the rest must be allowed to speak against it.
    const auto patience = [trial](float peak) { return trial ? trialPatience : wholePatience + earnedPatience * peak; };
    for (float peak = promise; promise >= peak - patience(peak) && (!trial || std::ssize(winners_) < trialBudget);) {
        const std::span<const int> sites = nextWinners(trial ? frontier_.size() - 1 : frontier_.size());
        if (sites.empty()) {
            break;
        }
        promise += teach(sites);
        peak = std::max(peak, promise);
    }
    return promise;
}

float GrowingMap::teach(std::span<const int> sites) {
    // Step by step rather than neuron by neuron, so that the processor works on several neurons at once.
    for (std::size_t index = 0; index < sites.size(); ++index) {
        lessons_[index] = lessonFromNeighbours(sites[index]);
    }
    for (std::size_t index = 0; index < sites.size(); ++index) {
        consultLandmark(sites[index], lessons_[index]);
    }
    for (std::size_t index = 0; index < sites.size(); ++index) {
        fit(sites[index], lessons_[index]);
    }
    float promise = 0;
    for (std::size_t index = 0; index < sites.size(); ++index) {
        promise += learn(sites[index], lessons_[index]);
    }
    for (const int site : sites) {
        if (neurons_[site].fit.clarity > leastClarity) {
            inviteNeighbours(site);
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
    for (const int site : winners_) {
        neurons_[site] = {};
    }
    for (Queue& queue : frontier_) {
        for (const int site : std::span(queue.sites).first(queue.joined)) {
            ranks_[site] = uninvited;
        }
        queue.joined = queue.served = 0;
    }
    winners_.clear();
}

std::span<const int> GrowingMap::nextWinners(std::size_t ranks) {
    const std::size_t before = winners_.size();
    for (std::size_t rank = 0; rank < ranks && winners_.size() == before; ++rank) {
        Queue& queue = frontier_[rank];
        while (queue.served < queue.joined && winners_.size() - before < batchSize) {
            if (const int site = queue.sites[queue.served++]; ranks_[site] == rank) {
                ranks_[site] = 0;
                winners_.push_back(site);
            }
        }
    }
    return std::span(winners_).subspan(before);
}

GrowingMap::Lesson GrowingMap::lessonFromNeighbours(int site) const {
    cv::Vec4f positionAndLever;
    cv::Vec4f linear;
    float authority = 0;
    const Neuron* const pupil = &neurons_[site];
    const int columns = questioned_.lattice.columns();
#pragma GCC unroll 8
    for (std::size_t step = 0; step < latticeSteps.size(); ++step) {
        const auto [x, y] = latticeSteps[step];
        const Neuron& teacher = pupil[-y * columns - x];
        const float weight = teacher.authority * (step < 4 ? 1.0F : 0.6F);
        const cv::Point2f offset(static_cast<float>(x * Lattice::pitch), static_cast<float>(y * Lattice::pitch));
        const cv::Point2f position = teacher.map(offset);
        positionAndLever += cv::Vec4f(position.x, position.y, offset.x, offset.y) * weight;
        linear += cv::Vec4f(teacher.map.linear.val) * weight;
        authority += weight;
    }
    positionAndLever *= 1 / authority;
    linear *= 1 / authority;
    const LocalMap mean{{positionAndLever[0], positionAndLever[1]}, cv::Matx22f(linear.val)};
    return {{mean.position, eased(mean)}, {positionAndLever[2], positionAndLever[3]}, authority};
}

void GrowingMap::consultLandmark(int site, Lesson& lesson) const {
    // Ridges fix a neuron only across them; a minutia and its partner fix it along them too.
    const Lattice& lattice = questioned_.lattice;
    if (lattice[site].landmark < 0) {
        return;
    }
    const Landmark& landmark = questioned_.landmarks[lattice[site].landmark];
    const LocalMap expected{lesson.map(landmark.position - lattice.positionOf(site)), lesson.map.linear};
    const std::optional<Partner> partner = findPartner(landmark, expected, known_);
    if (!partner) {
        lesson.missingTrust = landmark.trust;
        return;
    }
    const Landmark& other = known_.landmarks[partner->landmark];
    const float trust = std::min(landmark.trust, other.trust);
    lesson.pull = other.heading * (other.heading.dot(other.position - expected.position) * landmarkPull * trust);
    lesson.map.position += lesson.pull;
    lesson.partnerPromise = landmarkPromise * partner->closeness * (0.5F + trust);
}

void GrowingMap::fit(int site, const Lesson& lesson) {
    neurons_[site].fit =
        fitPatch(questioned_.lattice.patch(site), squareShape(), known_.phases, lesson.map, phaseOffset_);
}

float GrowingMap::learn(int site, const Lesson& lesson) {
    Neuron& neuron = neurons_[site];
    const PatchFit& found = neuron.fit;
    neuron.settled = found.similarity > settledSimilarity;
    const float settled = neuron.settled ? 1 : 0;

    const cv::Point2f surprise = (found.shift + lesson.pull * landmarkStretch) * settled;
    const float rate = shiftLearning + earlyShiftLearning * 10 / (10 + static_cast<float>(winners_.size()));
    const cv::Point2f slope = lesson.lever * (rate / (Lattice::pitch * Lattice::pitch));
    neuron.map = {
        lesson.map.position + found.shift * settled,
        lesson.map.linear + found.stretch * (failedWaveLearning + (waveLearning - failedWaveLearning) * settled) +
            cv::Matx22f(surprise.x * slope.x, surprise.x * slope.y, surprise.y * slope.x, surprise.y * slope.y)};

    const float squared = found.similarity * found.similarity;
    neuron.authority = settled * squared * squared * (found.clarity + 0.1F) +
                       (1 - settled) * (failedAuthority * std::min(lesson.authority, 1.0F) + 1e-6F);
    return lesson.partnerPromise +
           found.clarity * (found.unshifted - chanceSimilarity - missingLandmarkCost * lesson.missingTrust);
}

void GrowingMap::inviteNeighbours(int site) {
    // Without branches, which here could not be predicted.
    const std::uint8_t rank = rankOfPupils(neurons_[site]);
    Queue& queue = frontier_[rank];
    const int columns = questioned_.lattice.columns();
    for (const int next : {site + 1, site - 1, site + columns, site - columns}) {
        queue.sites[queue.joined] = next;
        queue.joined += rank < ranks_[next] ? 1 : 0;
        ranks_[next] = std::min(ranks_[next], rank);
    }
}

} // namespace ridgemark
