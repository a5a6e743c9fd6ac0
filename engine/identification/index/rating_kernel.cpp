#include "engine/identification/index/index_entry.h"

#include <algorithm>
#include <cmath>

#ifndef HWY_WANT_AVX3_DL
#define HWY_WANT_AVX3_DL // For the one-instruction bit count.
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/identification/index/rating_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ridgemark::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, LandmarkGroup::lanes>;
using Words = hn::RebindToUnsigned<Floats>;
using FloatVector = hn::Vec<Floats>;
using WordVector = hn::Vec<Words>;

// Likeness is in planes per sample: how many fewer differ than between two landmarks that are merely similar.
constexpr float chanceDifference = 2.8F;
constexpr float sampleDamping = 15;
constexpr float ridgeWeight = 0.02F;
constexpr float trustWeight = 0.2F;
constexpr float leastLikeness = 0.4F;
// A probe of many landmarks can spare the least trusted ones, and each known landmark's second choice.
constexpr std::size_t mostProbeGroups = 3;
// How far two pairs may disagree: in pixels, as a share of the span between them, and in radians.
constexpr float nearMiss = 13;
constexpr float slack = 0.2F;
constexpr float turnMiss = 0.45F;
constexpr float stretchWeight = 1.5F;
constexpr float twinSpan = 40;
constexpr float farSpan = 300;
constexpr float anchorWeight = 3;
constexpr float crowdDamping = 10;

constexpr std::size_t mostLandmarks = mostIndexGroups * LandmarkGroup::lanes;
constexpr std::size_t mostPairs = 2 * mostLandmarks;

/// Landmarks of the known print, each with a landmark of the probe that is like it.
struct alignas(64) Pairs {
    using Values = std::array<float, mostPairs>;
    Values knownX, knownY, probeX, probeY;
    Values cosine, sine; ///< Of the turn from the probe to the known print.
    Values weight;
    std::size_t count = 0;
};

HWY_INLINE FloatVector asFloats(WordVector counts) {
    return hn::ConvertTo(Floats(), hn::BitCast(hn::RebindToSigned<Floats>(), counts));
}

/// One landmark of the probe against a vector's worth of known ones. Around 0 says nothing either way.
HWY_INLINE FloatVector likeness(const LandmarkGroup& probe, std::size_t lane, const LandmarkGroup& known,
                                std::size_t first) {
    const Words words;
    const Floats floats;
    WordVector shared = hn::Zero(words);
    WordVector differing = hn::Zero(words);
    for (std::size_t word = 0; word < LandmarkGroup::words; ++word) {
        const WordVector clear = hn::Set(words, probe.clear[word][lane]) & hn::Load(words, &known.clear[word][first]);
        shared += hn::PopulationCount(clear);
#pragma GCC unroll 8
        for (std::size_t plane = 0; plane < LandmarkGroup::planes; ++plane) {
            differing += hn::PopulationCount(clear & (hn::Set(words, probe.flow[word][plane][lane]) ^
                                                      hn::Load(words, &known.flow[word][plane][first])));
        }
    }
    const FloatVector samples = asFloats(shared);
    const FloatVector flow = hn::MulSub(samples, hn::Set(floats, chanceDifference), asFloats(differing)) /
                             (samples + hn::Set(floats, sampleDamping));
    const FloatVector ridges =
        asFloats(hn::PopulationCount(hn::Set(words, probe.ridges[lane]) ^ hn::Load(words, &known.ridges[first])));
    const FloatVector trust = hn::Min(hn::Set(floats, probe.trust[lane]), hn::Load(floats, &known.trust[first]));
    return hn::MulAdd(
        trust, hn::NegMulAdd(ridges, hn::Set(floats, ridgeWeight), hn::Set(floats, 16 * ridgeWeight + trustWeight)),
        flow);
}

/// Gives each known landmark its likest partners.
void pairLandmarks(const IndexEntry& probe, const IndexEntry& known, Pairs& pairs) {
    const Floats floats;
    const hn::RebindToSigned<Floats> integers;
    constexpr int floatsPerGroup = sizeof(LandmarkGroup) / sizeof(float);
    for (const LandmarkGroup& group : known) {
        for (std::size_t first = 0; first < LandmarkGroup::lanes; first += hn::Lanes(floats)) {
            FloatVector best = hn::Zero(floats);
            FloatVector second = best;
            auto bestPlace = hn::Zero(integers);
            auto secondPlace = bestPlace;
            for (std::size_t part = 0; part < std::min(probe.size(), mostProbeGroups); ++part) {
                for (std::size_t lane = 0; lane < LandmarkGroup::lanes && probe[part].trust[lane] > 0; ++lane) {
                    const FloatVector rating = likeness(probe[part], lane, group, first);
                    const auto place = hn::Set(integers, static_cast<int>(part * floatsPerGroup + lane));
                    const auto beatsBest = hn::RebindMask(integers, rating > best);
                    const auto beatsSecond = hn::RebindMask(integers, rating > second);
                    secondPlace = hn::IfThenElse(beatsBest, bestPlace, hn::IfThenElse(beatsSecond, place, secondPlace));
                    bestPlace = hn::IfThenElse(beatsBest, place, bestPlace);
                    second = hn::Max(second, hn::Min(best, rating));
                    best = hn::Max(best, rating);
                }
            }
            const auto add = [&](FloatVector rating, auto place) HWY_ATTR {
                const auto alike = rating > hn::Set(floats, leastLikeness);
                const auto keep = [&](Pairs::Values& values, FloatVector vector) HWY_ATTR {
                    hn::StoreU(hn::Compress(vector, alike), floats, &values[pairs.count]);
                };
                const auto ofKnown = [&](const auto& values) HWY_ATTR { return hn::Load(floats, &values[first]); };
                const auto ofProbe = [&](const auto& values)
                                         HWY_ATTR { return hn::GatherIndex(floats, values.data(), place); };
                const FloatVector cosine = ofProbe(probe[0].cosine);
                const FloatVector sine = ofProbe(probe[0].sine);
                keep(pairs.knownX, ofKnown(group.x));
                keep(pairs.knownY, ofKnown(group.y));
                keep(pairs.probeX, ofProbe(probe[0].x));
                keep(pairs.probeY, ofProbe(probe[0].y));
                keep(pairs.cosine, ofKnown(group.cosine) * cosine + ofKnown(group.sine) * sine);
                keep(pairs.sine, ofKnown(group.sine) * cosine - ofKnown(group.cosine) * sine);
                keep(pairs.weight, rating - hn::Set(floats, leastLikeness / 2));
                pairs.count += hn::CountTrue(floats, alike);
            };
            add(best, bestPlace);
            if (probe.size() < mostProbeGroups) {
                add(second, secondPlace);
            }
        }
    }
}

/// How far one pair and each of a vector of others can be the same placing of the probe: 0 to 1.
HWY_INLINE FloatVector agreement(const Pairs& pairs, std::size_t one, std::size_t first) {
    const Floats floats;
    const auto constant = [&](float value) HWY_ATTR { return hn::Set(floats, value); };
    const auto from = [&](const Pairs::Values& values)
                          HWY_ATTR { return hn::Load(floats, &values[first]) - constant(values[one]); };
    const auto square = [](FloatVector x, FloatVector y) HWY_ATTR { return hn::MulAdd(x, x, y * y); };
    const FloatVector probeX = from(pairs.probeX);
    const FloatVector probeY = from(pairs.probeY);
    const FloatVector knownX = from(pairs.knownX);
    const FloatVector knownY = from(pairs.knownY);
    const FloatVector cosineChange = from(pairs.cosine);
    const FloatVector sineChange = from(pairs.sine);
    const FloatVector cosine = hn::MulAdd(cosineChange, constant(0.5F), constant(pairs.cosine[one]));
    const FloatVector sine = hn::MulAdd(sineChange, constant(0.5F), constant(pairs.sine[one]));
    const FloatVector miss = square(cosine * probeX - sine * probeY - knownX, sine * probeX + cosine * probeY - knownY);
    const FloatVector probeSpan = square(probeX, probeY);
    const FloatVector knownSpan = square(knownX, knownY);
    const FloatVector span = hn::Min(probeSpan, knownSpan);
    const FloatVector stretch =
        (probeSpan - knownSpan) * (probeSpan - knownSpan) / hn::MulAdd(span, constant(4), constant(1));
    const FloatVector tolerance = hn::MulAdd(span, constant(slack * slack), constant(nearMiss * nearMiss));
    const FloatVector error = hn::MulAdd(square(cosineChange, sineChange), constant(1 / (turnMiss * turnMiss)),
                                         hn::MulAdd(stretch, constant(stretchWeight), miss) / tolerance);
    // Minutiae come in close twins, which say little more than one does; and far pairs are allowed to miss by more.
    return hn::ZeroIfNegative(constant(1) - error) * hn::Min(span * constant(1 / (twinSpan * twinSpan)), constant(1)) /
           hn::MulAdd(span, constant(1 / (farSpan * farSpan)), constant(1));
}

HWY_INLINE float weightedAgreement(const Pairs& pairs, std::size_t one, const Pairs::Values& weights) {
    const Floats floats;
    FloatVector sum = hn::Zero(floats);
    for (std::size_t first = 0; first < pairs.count; first += hn::Lanes(floats)) {
        sum = hn::MulAdd(agreement(pairs, one, first), hn::LoadU(floats, &weights[first]), sum);
    }
    return hn::GetLane(hn::SumOfLanes(floats, sum));
}

} // namespace

float rateEntryVectorised(const IndexEntry& probe, const IndexEntry& known) {
    Pairs pairs{};
    pairLandmarks(probe, known, pairs);
    std::fill(pairs.weight.begin() + pairs.count, pairs.weight.end(), 0.0F);
    // A pair counts for as much as the others bear it out.
    Pairs::Values support{};
    for (std::size_t one = 0; one < pairs.count; ++one) {
        support[one] = pairs.weight[one] * weightedAgreement(pairs, one, pairs.weight);
    }
    const auto anchor = static_cast<std::size_t>(std::ranges::max_element(support) - support.begin());
    return (weightedAgreement(pairs, anchor, support) + anchorWeight * support[anchor]) /
           std::sqrt(static_cast<float>(pairs.count) + crowdDamping);
}

} // namespace ridgemark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgemark {

HWY_EXPORT(rateEntryVectorised);

float rateEntry(const IndexEntry& probe, const IndexEntry& known) {
    return probe.empty() ? 0 : HWY_DYNAMIC_DISPATCH(rateEntryVectorised)(probe, known);
}

} // namespace ridgemark
#endif
