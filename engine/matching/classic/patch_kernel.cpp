#include "engine/matching/classic/patch_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/matching/classic/patch_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ridgemark::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

PatchSums sumPatchLanes(const PatchPoints& points, const PatchPlace& place) {
    const hn::CappedTag<std::int32_t, patchBlock> ints;
    const hn::RebindToUnsigned<decltype(ints)> words;
    const auto cosine = hn::Set(ints, place.cosine);
    const auto sine = hn::Set(ints, place.sine);
    const auto whole = hn::Set(words, 256);
    const auto lowByte = hn::Set(words, 0xFF);
    const auto evenBytes = hn::Set(words, 0x00FF00FF);
    auto samples = hn::Zero(ints);
    auto squares = hn::Zero(ints);
    auto products = hn::Zero(ints);
    for (int at = 0; at < points.count; at += static_cast<int>(hn::Lanes(ints))) {
        const auto offsetX = hn::LoadU(ints, points.x + at);
        const auto offsetY = hn::LoadU(ints, points.y + at);
        const auto x = hn::Set(ints, place.x) + offsetX * cosine - offsetY * sine;
        const auto y = hn::Set(ints, place.y) + offsetX * sine + offsetY * cosine;
        const auto index =
            hn::ShiftRight<patchFractionBits>(y) * hn::Set(ints, place.stride) + hn::ShiftRight<patchFractionBits>(x);
        const auto corners = hn::GatherIndex(words, place.pixel, index);
        const auto right = hn::BitCast(words, hn::ShiftRight<patchFractionBits - 8>(x)) & lowByte;
        const auto down = hn::BitCast(words, hn::ShiftRight<patchFractionBits - 8>(y)) & lowByte;
        // The upper and the lower row are interpolated together, one in each half of a lane.
        const auto rows = (corners & evenBytes) * (whole - right) + (hn::ShiftRight<8>(corners) & evenBytes) * right;
        const auto blend = (rows & hn::Set(words, 0xFFFF)) * (whole - down) + hn::ShiftRight<16>(rows) * down;
        const auto sample = hn::IfThenElseZero(hn::FirstN(ints, static_cast<std::size_t>(points.count - at)),
                                               hn::BitCast(ints, hn::ShiftRight<15>(blend)) - hn::BitCast(ints, whole));
        samples += sample;
        squares += sample * sample;
        products += sample * hn::LoadU(ints, points.values + at);
    }
    return {hn::GetLane(hn::SumOfLanes(ints, samples)), hn::GetLane(hn::SumOfLanes(ints, squares)),
            hn::GetLane(hn::SumOfLanes(ints, products))};
}

} // namespace ridgemark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgemark {

HWY_EXPORT(sumPatchLanes);

PatchSums sumPatch(const PatchPoints& points, const PatchPlace& place) {
    return HWY_DYNAMIC_DISPATCH(sumPatchLanes)(points, place);
}

} // namespace ridgemark
#endif
