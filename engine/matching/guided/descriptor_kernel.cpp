#include "engine/matching/guided/descriptor.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/matching/guided/descriptor_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ridgemark::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<std::uint8_t, Descriptor::flowSamples>;
using ByteVector = hn::Vec<Bytes>;

// In the descriptor's steps: differences beyond these earn nothing.
constexpr std::uint8_t flowTolerance = 36;
constexpr std::uint8_t neighbourTolerance = 24;
// The share of a perfect flow rating that unrelated landmarks reach.
constexpr float chanceFlow = 0.4F;
constexpr float flowWeight = 10.0F;
constexpr float neighbourWeight = 100.0F;
// Ratings are per unit of shared clarity (960 at most), plus these, so that a sliver cannot rate highly.
constexpr float flowDamping = 300.0F;
constexpr float neighbourDamping = 500.0F;

HWY_INLINE ByteVector difference(ByteVector a, ByteVector b) {
    return hn::Or(hn::SaturatedSub(a, b), hn::SaturatedSub(b, a));
}

HWY_INLINE ByteVector angleDifference(ByteVector a, ByteVector b) {
    return hn::Min(a - b, b - a);
}

/// Sums the products of bytes; each product is under 1024.
HWY_INLINE auto products(ByteVector a, ByteVector b) {
    const hn::Repartition<std::uint16_t, Bytes> words;
    const auto low = hn::Set(words, 255);
    const auto first = hn::BitCast(words, a);
    const auto second = hn::BitCast(words, b);
    return hn::And(first, low) * hn::And(second, low) + hn::ShiftRight<8>(first) * hn::ShiftRight<8>(second);
}

template <typename Words>
HWY_INLINE float sumOfWords(Words values) {
    const hn::Repartition<std::uint32_t, Bytes> pairs;
    const auto both = hn::BitCast(pairs, values);
    const auto sums = hn::And(both, hn::Set(pairs, 0xFFFF)) + hn::ShiftRight<16>(both);
    return static_cast<float>(hn::GetLane(hn::SumOfLanes(pairs, sums)));
}

} // namespace

void rateDescriptorsVectorised(const Descriptor& one, std::span<const Descriptor> others, std::span<float> ratings) {
    const Bytes bytes;
    const std::size_t lanes = hn::Lanes(bytes);
    const auto load = [&](const auto& values, std::size_t first) HWY_ATTR { return hn::LoadU(bytes, &values[first]); };
    // Each of this landmark's neighbours is repeated, to meet all of the other's at once.
    constexpr std::size_t meetings = Descriptor::neighbours * Descriptor::neighbours;
    std::array<std::uint8_t, meetings> ahead, aside, heading, trust;
    for (std::size_t meeting = 0; meeting < meetings; ++meeting) {
        const std::size_t neighbour = meeting / Descriptor::neighbours;
        ahead[meeting] = one.ahead[neighbour];
        aside[meeting] = one.aside[neighbour];
        heading[meeting] = one.heading[neighbour];
        trust[meeting] = one.trust[neighbour];
    }
    const auto none = products(hn::Zero(bytes), hn::Zero(bytes));
    for (std::size_t index = 0; index < others.size(); ++index) {
        const Descriptor& other = others[index];
        auto flow = none;
        auto clarity = none;
        for (std::size_t first = 0; first < Descriptor::flowSamples; first += lanes) {
            const ByteVector error =
                hn::SaturatedAdd(angleDifference(load(one.orientation, first), load(other.orientation, first)),
                                 difference(load(one.period, first), load(other.period, first)));
            const ByteVector weight = hn::Min(load(one.clarity, first), load(other.clarity, first));
            flow += products(hn::SaturatedSub(hn::Set(bytes, flowTolerance), error), weight);
            clarity += products(hn::Set(bytes, 1), weight);
        }
        const ByteVector otherAhead = hn::LoadDup128(bytes, other.ahead.data());
        const ByteVector otherAside = hn::LoadDup128(bytes, other.aside.data());
        const ByteVector otherHeading = hn::LoadDup128(bytes, other.heading.data());
        const ByteVector otherTrust = hn::LoadDup128(bytes, other.trust.data());
        auto neighbours = none;
        for (std::size_t first = 0; first < meetings; first += lanes) {
            const ByteVector error = hn::SaturatedAdd(hn::SaturatedAdd(difference(load(ahead, first), otherAhead),
                                                                       difference(load(aside, first), otherAside)),
                                                      angleDifference(load(heading, first), otherHeading));
            neighbours += products(hn::SaturatedSub(hn::Set(bytes, neighbourTolerance), error),
                                   hn::Min(load(trust, first), otherTrust));
        }
        const float weight = sumOfWords(clarity);
        const float flowRating = (sumOfWords(flow) / flowTolerance - chanceFlow * weight) / (weight + flowDamping);
        const float neighbourRating = sumOfWords(neighbours) / neighbourTolerance / (weight + neighbourDamping);
        ratings[index] = flowWeight * flowRating + neighbourWeight * neighbourRating;
    }
}

} // namespace ridgemark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgemark {

HWY_EXPORT(rateDescriptorsVectorised);

void rateDescriptors(const Descriptor& one, std::span<const Descriptor> others, std::span<float> ratings) {
    HWY_DYNAMIC_DISPATCH(rateDescriptorsVectorised)(one, others, ratings);
}

} // namespace ridgemark
#endif
