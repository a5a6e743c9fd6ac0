#include "engine/identification/index/index_entry.h"

#include "engine/matching/guided/guided_print.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace ridgemark {
namespace {

constexpr std::size_t wordBits = 32;
constexpr float flowRingStep = 16;
constexpr std::array flowRingSizes{8, 10, 14, 16, 16};
constexpr float ridgeRingStep = 6;
constexpr std::array ridgeRingSizes{6, 11, 15};
constexpr float leastClarity = 0.2F;

/// A plane's bit is a square wave over the ridges' direction (in half turns) and the logarithm of their frequency.
struct FlowPlane {
    float perDirection = 0;
    float perSpacing = 0;
    float phase = 0;
};

constexpr std::array<FlowPlane, LandmarkGroup::planes> flowPlanes{{{1, 0, 0},
                                                                   {1, 0, 0.25F},
                                                                   {2, 0, 0},
                                                                   {2, 0, 1 / 6.0F},
                                                                   {2, 0, 2 / 6.0F},
                                                                   {0, 1.5F, 0},
                                                                   {0, 1.5F, 1 / 6.0F},
                                                                   {0, 1.5F, 2 / 6.0F}}};

std::uint32_t squareWave(float turns) {
    return static_cast<std::uint32_t>(cvFloor(2 * turns)) & 1U;
}

void describeInLane(const Landmark& landmark, const PhaseMap& phases, LandmarkGroup& group, std::size_t lane) {
    static const std::vector<cv::Point2f> flowOffsets = ringOffsets(flowRingSizes, flowRingStep);
    static const std::vector<cv::Point2f> ridgeOffsets = ringOffsets(ridgeRingSizes, ridgeRingStep);
    const cv::Point2f side(-landmark.heading.y, landmark.heading.x);
    const auto sampleAt = [&](cv::Point2f offset) { return phases.at(landmark.placeOf(offset)); };
    for (std::size_t index = 0; index < flowOffsets.size(); ++index) {
        const RidgeSample sample = sampleAt(flowOffsets[index]);
        if (sample.clarity < leastClarity) {
            continue;
        }
        const std::size_t word = index / wordBits;
        const std::size_t bit = index % wordBits;
        group.clear[word][lane] |= 1U << bit;
        const float direction = cv::fastAtan2(sample.wave.dot(side), sample.wave.dot(landmark.heading)) / 180;
        const float spacing = std::log(sample.wave.dot(sample.wave) + 1e-4F) / 2;
        // Each sample's waves switch at other values, so that many coarse bits add up to a fine measure.
        constexpr float goldenShare = 0.618034F;
        const float stagger = goldenShare * static_cast<float>(index);
        for (std::size_t plane = 0; plane < flowPlanes.size(); ++plane) {
            const auto& [perDirection, perSpacing, phase] = flowPlanes[plane];
            group.flow[word][plane][lane] |=
                squareWave(direction * perDirection + spacing * perSpacing + phase + stagger) << bit;
        }
    }
    for (std::size_t bit = 0; bit < ridgeOffsets.size(); ++bit) {
        group.ridges[lane] |= squareWave(sampleAt(ridgeOffsets[bit]).phase + 0.25F) << bit;
    }
    group.x[lane] = landmark.position.x;
    group.y[lane] = landmark.position.y;
    group.cosine[lane] = landmark.heading.x;
    group.sine[lane] = landmark.heading.y;
    group.trust[lane] = std::max(landmark.trust, 0.01F);
}

} // namespace

IndexEntry makeIndexEntry(const GuidedPrint& print) {
    std::vector<const Landmark*> trusted;
    trusted.reserve(print.landmarks.size());
    for (const Landmark& landmark : print.landmarks) {
        trusted.push_back(&landmark);
    }
    std::ranges::stable_sort(trusted, std::greater(), &Landmark::trust);
    constexpr std::size_t lanes = LandmarkGroup::lanes;
    trusted.resize(std::min(trusted.size(), mostIndexGroups * lanes));
    IndexEntry entry((trusted.size() + lanes - 1) / lanes);
    for (std::size_t index = 0; index < trusted.size(); ++index) {
        describeInLane(*trusted[index], print.phases, entry[index / lanes], index % lanes);
    }
    return entry;
}

} // namespace ridgemark
