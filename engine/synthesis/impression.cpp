#include "engine/synthesis/impression.h"

#include "engine/synthesis/noise.h"
#include "engine/synthesis/placement.h"
#include "engine/synthesis/surface.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace ridgemark {
namespace {

/// The finger's skin in the image's pixels.
struct PlacedSkin {
    cv::Mat1f relief;
    cv::Mat1f contactDepth;
};

PlacedSkin placeSkin(const SyntheticFinger& finger, const Placement& placement, cv::Size size, Random& random) {
    // The placement is worked out at knots, which reach past the image on every side, and interpolated.
    constexpr int spacing = 8;
    const cv::Size knots(size.width / spacing + 3, size.height / spacing + 3);
    const cv::Mat1f raggedness = smoothNoise(knots, 4, random);
    cv::Mat2f sources(knots);
    cv::Mat1f depths(knots);
    for (int y = 0; y < knots.height; ++y) {
        for (int x = 0; x < knots.width; ++x) {
            const Point source = placement.toFinger({(x - 0.5) * spacing - 0.5, (y - 0.5) * spacing - 0.5});
            sources(y, x) = cv::Point2f(source);
            depths(y, x) = static_cast<float>(placement.contactDepth(source) + 3 * raggedness(y, x));
        }
    }
    const auto perPixel = [size](const cv::Mat& atKnots) {
        cv::Mat enlarged;
        cv::resize(atKnots, enlarged, {}, spacing, spacing, cv::INTER_LINEAR);
        return enlarged(cv::Rect({spacing, spacing}, size));
    };
    PlacedSkin skin{.relief = {}, .contactDepth = perPixel(depths)};
    cv::remap(finger.relief, skin.relief, perPixel(sources), cv::noArray(), cv::INTER_LINEAR);
    return skin;
}

/// Skin leaves ink where it stands high enough for the pressure there, which eases toward the edge of contact.
cv::Mat1f inkOf(const PlacedSkin& skin, const ImpressionOptions& options, Random& random) {
    constexpr float edgeWidth = 14;
    const cv::Size size = skin.relief.size();
    const cv::Mat1f unevenness = smoothNoise(size, 56, random);
    const cv::Mat1f blotches = smoothNoise(size, 12, random);
    const cv::Mat1f grain = smoothNoise(size, 2, random);
    const auto pressure = static_cast<float>(0.12 + 0.6 * options.pressure);
    const auto noise = static_cast<float>(options.noise);
    const auto dryness = static_cast<float>(std::max(-options.pressure, 0.0));
    cv::Mat1f ink(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const float touch = std::clamp(skin.contactDepth(y, x) / edgeWidth + 0.6F, 0.0F, 1.0F);
            const float height = skin.relief(y, x) + pressure - (1 - touch) + 0.13F * unevenness(y, x) +
                                 (0.7F * noise + 0.25F * dryness) * grain(y, x);
            const float density = std::min(0.85F + 0.07F * unevenness(y, x) + 0.25F * noise * blotches(y, x), 1.0F);
            ink(y, x) = std::clamp(0.5F + 0.8F * height, 0.0F, 1.0F) * density * std::min(2 * touch, 1.0F);
        }
    }
    return ink;
}

Marks placeMarks(Marks marks, const Placement& placement, const cv::Mat1b& contact) {
    for (Minutia& minutia : marks.minutiae) {
        const Point ahead = placement.toImage(minutia.position + directionOf(minutia.angle));
        minutia.angle = angleOf(ahead - placement.toImage(minutia.position));
    }
    const auto place = [&](auto& list) {
        for (auto& mark : list) {
            mark.position = placement.toImage(mark.position);
        }
        std::erase_if(list, [&](const auto& mark) {
            const cv::Point pixel = mark.position;
            return !cv::Rect({}, contact.size()).contains(pixel) || contact(pixel) == 0;
        });
    };
    place(marks.minutiae);
    place(marks.cores);
    place(marks.deltas);
    return marks;
}

} // namespace

ImpressionOptions ordinaryImpression(std::uint64_t seed) {
    Random random(~seed);
    return {.seed = seed,
            .shift = {random.uniform(-22, 22), random.uniform(-22, 22)},
            .turn = radians(random.uniform(-12, 12)),
            .distortion = random.uniform(1.5, 4),
            .pressure = random.uniform(-0.45, 0.45),
            .noise = random.uniform(0.2, 0.45),
            .contact = random.uniform(0.88, 1.05),
            .contactShift = {random.uniform(-25, 25), random.uniform(-25, 25)},
            .contrast = random.uniform(0.75, 1)};
}

ImpressionOptions poorMark(std::uint64_t seed) {
    Random random(~seed);
    const double turn = random.uniform(0, 2 * pi);
    const Point contactShift{random.uniform(-50, 50), random.uniform(-60, 60)};
    return {.seed = seed,
            .size = {340, 340},
            .shift = -Affine::similarity(1, turn)(contactShift),
            .turn = turn,
            .distortion = 4,
            .pressure = random.uniform(-0.5, 0.2),
            .noise = 0.65,
            .contact = random.uniform(0.55, 0.65),
            .contactShift = contactShift,
            .contrast = 0.42,
            .clutter = 0.7};
}

SyntheticImpression makeImpression(const SyntheticFinger& finger, const ImpressionOptions& options) {
    Random random(options.seed);
    const Placement placement(finger.relief.size(), options, random);
    const PlacedSkin skin = placeSkin(finger, placement, options.size, random);
    const cv::Mat1f ink = inkOf(skin, options, random);
    const cv::Mat1b contact = skin.contactDepth > 0;
    return {.image = photograph(ink, options, random),
            .contact = contact,
            .truth = placeMarks(finger.truth, placement, contact),
            .pattern = finger.pattern};
}

SyntheticImpression synthesize(std::uint64_t finger, std::uint64_t impression) {
    return makeImpression(makeFinger(finger), ordinaryImpression(impressionSeed(finger, impression)));
}

} // namespace ridgemark
