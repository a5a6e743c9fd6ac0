#include "engine/matching/guided/descriptor.h"

#include "engine/core/angles.h"

#include <opencv2/core.hpp>

#include <algorithm>

namespace ridgemark {
namespace {

constexpr float flowRingStep = 16.0F;
constexpr std::array flowRingSamples{10, 14, 18, 22};
constexpr float periodStepsPerE = 50.0F;
constexpr float shortestPeriod = 4.0F;
constexpr float neighbourReach = 110.0F;
// A neighbour's tolerance doubles at this distance.
constexpr float toleranceDoubling = 60.0F;
constexpr float stepsPerPixel = 2.0F;

std::uint8_t turnsAsByte(double turns) {
    return static_cast<std::uint8_t>(cvRound(turns * 256));
}

cv::Point2f inFrameOf(const Landmark& landmark, cv::Point2f vector) {
    return {landmark.heading.dot(vector), static_cast<float>(landmark.heading.cross(vector))};
}

void describeRings(const Landmark& landmark, const PhaseMap& phases, Descriptor& descriptor) {
    static const std::vector<cv::Point2f> offsets = ringOffsets(flowRingSamples, flowRingStep);
    for (std::size_t index = 0; index < offsets.size(); ++index) {
        const RidgeSample sample = phases.at(landmark.placeOf(offsets[index]));
        if (sample.clarity > 0) {
            const cv::Point2f wave = inFrameOf(landmark, sample.wave);
            descriptor.orientation[index] = turnsAsByte(cv::fastAtan2(wave.y, wave.x) / 180);
            descriptor.period[index] = cv::saturate_cast<std::uint8_t>(
                -periodStepsPerE / 2 * std::log(shortestPeriod * shortestPeriod * wave.dot(wave) + 1e-3F));
            descriptor.clarity[index] = cv::saturate_cast<std::uint8_t>(15 * sample.clarity);
        }
    }
}

void describeNeighbours(const Landmark& landmark, std::span<const Landmark> all, Descriptor& descriptor) {
    std::vector<std::pair<float, const Landmark*>> near;
    for (const Landmark& other : all) {
        const auto range = static_cast<float>(cv::norm(other.position - landmark.position));
        if (&other != &landmark && range < neighbourReach) {
            near.emplace_back(range / (0.5F + other.trust), &other);
        }
    }
    std::ranges::sort(near);
    for (std::size_t slot = 0; slot < std::min(near.size(), Descriptor::neighbours); ++slot) {
        const Landmark& other = *near[slot].second;
        cv::Point2f offset = inFrameOf(landmark, other.position - landmark.position);
        const double range = cv::norm(offset) / toleranceDoubling + 1e-6;
        offset *= stepsPerPixel * std::log1p(range) / range;
        descriptor.ahead[slot] = cv::saturate_cast<std::uint8_t>(128 + offset.x);
        descriptor.aside[slot] = cv::saturate_cast<std::uint8_t>(128 + offset.y);
        descriptor.heading[slot] = turnsAsByte(angleOf(inFrameOf(landmark, other.heading)) / (2 * pi));
        descriptor.trust[slot] = cv::saturate_cast<std::uint8_t>(5 + 10 * other.trust);
    }
}

} // namespace

std::vector<Descriptor> describeLandmarks(std::span<const Landmark> landmarks, const PhaseMap& phases) {
    std::vector<Descriptor> descriptors(landmarks.size());
    for (std::size_t index = 0; index < landmarks.size(); ++index) {
        describeRings(landmarks[index], phases, descriptors[index]);
        describeNeighbours(landmarks[index], landmarks, descriptors[index]);
    }
    return descriptors;
}

} // namespace ridgemark
