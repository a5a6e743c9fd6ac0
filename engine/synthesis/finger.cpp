#include "engine/synthesis/finger.h"

#include "engine/synthesis/noise.h"
#include "engine/synthesis/true_minutiae.h"

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

/// Near their shares among people.
PatternClass choosePattern(double draw) {
    if (draw < 0.07) {
        return PatternClass::Arch;
    }
    if (draw < 0.37) {
        return PatternClass::Whorl;
    }
    return draw < 0.69 ? PatternClass::LeftLoop : PatternClass::RightLoop;
}

/// The wave fades at minutiae, where real ridges keep their height.
cv::Mat1f reliefOf(const GrownWave& wave) {
    cv::Mat1f amplitude;
    cv::magnitude(wave.cosine, wave.sine, amplitude);
    cv::GaussianBlur(amplitude, amplitude, {}, 0.8);
    const cv::Mat1f levelled = wave.cosine / (amplitude * 0.85 + 0.15);
    cv::Mat1f relief;
    cv::resize(levelled, relief, {}, growthStep, growthStep, cv::INTER_CUBIC);
    return relief;
}

cv::Point randomPixel(cv::Size size, Random& random) {
    return {static_cast<int>(random.index(size.width)), static_cast<int>(random.index(size.height))};
}

void addPores(cv::Mat1f& relief, Random& random) {
    constexpr int attempts = 9000;
    constexpr float crest = 0.9F;
    cv::Mat1f pores(relief.size(), 0);
    const double depth = random.uniform(3, 8);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const cv::Point pixel = randomPixel(relief.size(), random);
        if (relief(pixel) > crest) {
            pores(pixel) = static_cast<float>(depth * random.uniform(0.5, 1));
        }
    }
    cv::GaussianBlur(pores, pores, {5, 5}, 0.9);
    relief -= pores;
}

/// Fine folds, mostly across the finger, that taper toward both ends.
void addCreases(cv::Mat1f& relief, Random& random) {
    cv::Mat1f creases(relief.size(), 0);
    for (std::size_t left = random.index(7); left > 0; --left) {
        Point position = randomPixel(relief.size(), random);
        const double side = pi * static_cast<double>(random.index(2));
        double heading = side + random.normal() * radians(30);
        const int length = cvRound(random.uniform(60, 220));
        const double depth = random.uniform(3, 6);
        for (int step = 0; step < length; ++step) {
            if (cv::Rect({}, relief.size()).contains(position)) {
                creases(cv::Point(position)) = static_cast<float>(depth * std::sin(pi * step / length));
            }
            heading += random.normal() * radians(1.2);
            position += directionOf(heading);
        }
    }
    cv::GaussianBlur(creases, creases, {7, 7}, 1.1);
    relief -= creases;
}

} // namespace

SyntheticFinger makeFinger(std::uint64_t seed, PatternClass pattern) {
    Random random(seed);
    const PatternClass drawn = choosePattern(random.uniform());
    SyntheticFinger finger;
    finger.pattern = pattern == PatternClass::Unknown ? drawn : pattern;

    const FingerFlow flow(finger.pattern, random);
    const GrownWave wave = growRidges(flow, random);
    finger.relief = reliefOf(wave);

    finger.truth.minutiae = trueMinutiae(wave, flow, finger.relief);
    auto lastId = static_cast<std::uint32_t>(finger.truth.minutiae.size());
    for (const Point& core : flow.cores()) {
        finger.truth.cores.push_back({MarkId{++lastId}, core});
    }
    for (const Point& delta : flow.deltas()) {
        finger.truth.deltas.push_back({MarkId{++lastId}, delta});
    }

    addPores(finger.relief, random);
    addCreases(finger.relief, random);
    // Real ridges swell and narrow along their length.
    cv::scaleAdd(smoothNoise(finger.relief.size(), 4, random), 0.17, finger.relief, finger.relief);
    return finger;
}

} // namespace ridgemark
