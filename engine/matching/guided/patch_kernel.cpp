#include "engine/matching/guided/ridge_patch.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/matching/guided/patch_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ridgemark::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, patchSamples>;
using Integers = hn::RebindToSigned<Floats>;
using Vector = hn::Vec<Floats>;

// In squared turns per pixel, summed over the samples: what one clear sample of ordinary ridges contributes is 0.012.
constexpr float shiftDamping = 0.004F;
constexpr float stretchDamping = 0.04F;
// In turns per pixel: ridges whose waves differ by more than this are not the same ridges, strained.
constexpr float waveTolerance = 0.05F;

HWY_INLINE Vector all(float value) {
    return hn::Set(Floats(), value);
}

HWY_INLINE Vector load(const PatchValues& values, std::size_t first) {
    return hn::LoadU(Floats(), values.data() + first);
}

HWY_INLINE Vector wrapped(Vector turns) {
    return turns - hn::Round(turns);
}

/// The cosine of a wrapped angle in turns, to within 0.02.
HWY_INLINE Vector cosine(Vector turns) {
    const Vector size = hn::Abs(turns);
    return hn::MulAdd(size * size, hn::MulAdd(size, all(32), all(-24)), all(1));
}

template <int Byte>
HWY_INLINE Vector signedByte(hn::Vec<Integers> cells) {
    return hn::ConvertTo(Floats(), hn::ShiftRight<24>(hn::ShiftLeft<24 - 8 * Byte>(cells)));
}

/// The cell that holds each position along one axis.
HWY_INLINE Vector cellIndex(Vector position, int cells) {
    const Vector index = hn::Floor(hn::MulAdd(position, all(1.0F / cellSize), all(0.5F / cellSize + PhaseMap::margin)));
    return hn::Min(hn::Max(index, all(0)), all(static_cast<float>(cells - 1)));
}

HWY_INLINE Vector fromCellCentre(Vector position, Vector index) {
    return position - hn::MulAdd(index, all(cellSize), all((cellSize - 1) / 2.0F - PhaseMap::margin * cellSize));
}

/// What a patch's samples add up to. X and Y are of the other print's wave; slopes are what it lacks of the patch's
/// own.
enum Sum : std::uint8_t { Xx, Xy, Yy, PullX, PullY, Clarity, Agreement, XSlopeX, XSlopeY, YSlopeX, YSlopeY, WaveMass };
constexpr std::size_t sumCount = 16;

/// Adds neighbouring lanes, vector into vector, until each lane holds the total of one of the vectors.
HWY_INLINE std::array<float, sumCount> totals(Vector* sums) {
    const std::size_t lanes = hn::Lanes(Floats());
    std::size_t count = sumCount;
#pragma GCC unroll 4
    for (std::size_t width = lanes; width > 1; width /= 2) {
        count /= 2;
#pragma GCC unroll 8
        for (std::size_t index = 0; index < count; ++index) {
            sums[index] = hn::ConcatEven(Floats(), sums[2 * index + 1], sums[2 * index]) +
                          hn::ConcatOdd(Floats(), sums[2 * index + 1], sums[2 * index]);
        }
    }
    std::array<float, sumCount> result;
    for (std::size_t index = 0; index < count; ++index) {
        hn::StoreU(sums[index], Floats(), &result[index * lanes]);
    }
    return result;
}

/// The other print's ridges under some of a patch's samples, with their phase counted in the patch's direction.
struct Underlay {
    Vector error; ///< Their phase less the patch's.
    Vector waveX;
    Vector waveY;
    Vector weight;
};

HWY_INLINE Underlay underlay(const RidgePatch& patch, const PatchShape& shape, const PhaseMap& other,
                             const LocalMap& map, float phaseOffset, std::size_t first) {
    const auto mappedX = [&](Vector x, Vector y)
                             HWY_ATTR { return all(map.linear(0, 0)) * x + all(map.linear(0, 1)) * y; };
    const auto mappedY = [&](Vector x, Vector y)
                             HWY_ATTR { return all(map.linear(1, 0)) * x + all(map.linear(1, 1)) * y; };
    const Vector x = all(map.position.x) + mappedX(load(shape.x, first), load(shape.y, first));
    const Vector y = all(map.position.y) + mappedY(load(shape.x, first), load(shape.y, first));
    const Vector column = cellIndex(x, other.columns);
    const Vector row = cellIndex(y, other.rows);
    const auto index =
        hn::ConvertTo(Integers(), row) * hn::Set(Integers(), other.columns) + hn::ConvertTo(Integers(), column);
    const auto cells = hn::GatherIndex(Integers(), reinterpret_cast<const std::int32_t*>(other.cells.data()), index);

    const Vector waveX = signedByte<1>(cells) * all(PhaseCell::waveUnit);
    const Vector waveY = signedByte<2>(cells) * all(PhaseCell::waveUnit);
    const Vector phase = signedByte<0>(cells) * all(PhaseCell::phaseUnit) + waveX * fromCellCentre(x, column) +
                         waveY * fromCellCentre(y, row);
    const Vector clarity = hn::ConvertTo(Floats(), hn::And(hn::ShiftRight<24>(cells), hn::Set(Integers(), 255)));

    const Vector ownX = load(patch.waveX, first);
    const Vector ownY = load(patch.waveY, first);
    const Vector sign = hn::And(waveX * mappedX(ownX, ownY) + waveY * mappedY(ownX, ownY), hn::SignBit(Floats()));
    return {wrapped(hn::Xor(phase, sign) - (load(patch.phase, first) - all(phaseOffset))), hn::Xor(waveX, sign),
            hn::Xor(waveY, sign), hn::Min(clarity * all(PhaseCell::clarityUnit), load(patch.clarity, first))};
}

} // namespace

PatchFit fitPatchVectorised(const RidgePatch& patch, const PatchShape& shape, const PhaseMap& other,
                            const LocalMap& map, float phaseOffset) {
    constexpr std::size_t lanes = hn::MaxLanes(Floats());
    const cv::Matx22f& linear = map.linear;
    Underlay underlays[patchSamples / lanes];
    Vector sums[sumCount];
#pragma GCC unroll 16
    for (Vector& sum : sums) {
        sum = all(-0.0F); // Adding to this one zero costs nothing.
    }
    for (std::size_t first = 0; first < patchSamples; first += lanes) {
        underlays[first / lanes] = underlay(patch, shape, other, map, phaseOffset, first);
        const auto [error, waveX, waveY, weight] = underlays[first / lanes];

        // A sample half a turn out could be pulled either way, so it has no say.
        const Vector agreement = weight * cosine(error);
        const Vector trust = (weight + agreement) * all(0.5F);
        sums[Xx] += trust * (waveX * waveX);
        sums[Xy] += trust * (waveX * waveY);
        sums[Yy] += trust * (waveY * waveY);
        sums[PullX] += trust * (waveX * error);
        sums[PullY] += trust * (waveY * error);
        sums[Clarity] += weight;
        sums[Agreement] += agreement;

        const Vector slopeX = load(patch.waveX, first) - (waveX * all(linear(0, 0)) + waveY * all(linear(1, 0)));
        const Vector slopeY = load(patch.waveY, first) - (waveX * all(linear(0, 1)) + waveY * all(linear(1, 1)));
        const Vector misfit = (slopeX * slopeX + slopeY * slopeY) * all(1 / (waveTolerance * waveTolerance));
        const Vector parallel = weight * hn::Max(all(0), all(1) - misfit);
        sums[XSlopeX] += parallel * waveX * slopeX;
        sums[XSlopeY] += parallel * waveX * slopeY;
        sums[YSlopeX] += parallel * waveY * slopeX;
        sums[YSlopeY] += parallel * waveY * slopeY;
        sums[WaveMass] += parallel * (waveX * waveX + waveY * waveY);
    }
    const std::array<float, sumCount> sum = totals(sums);
    if (sum[Clarity] <= 0) {
        return {};
    }
    const float xx = sum[Xx] + shiftDamping;
    const float yy = sum[Yy] + shiftDamping;
    const cv::Point2f shift =
        cv::Point2f(sum[Xy] * sum[PullY] - yy * sum[PullX], sum[Xy] * sum[PullX] - xx * sum[PullY]) *
        (1 / (xx * yy - sum[Xy] * sum[Xy]));
    Vector shifted = all(-0.0F);
    for (const auto& [error, waveX, waveY, weight] : underlays) {
        shifted += weight * cosine(wrapped(error + waveX * all(shift.x) + waveY * all(shift.y)));
    }
    const cv::Matx22f stretch(sum[XSlopeX], sum[XSlopeY], sum[YSlopeX], sum[YSlopeY]);
    const float share = 1 / sum[Clarity];
    return {shift, stretch * (1 / (sum[WaveMass] + stretchDamping)),
            hn::GetLane(hn::SumOfLanes(Floats(), shifted)) * share, sum[Agreement] * share,
            sum[Clarity] / patchSamples};
}

} // namespace ridgemark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgemark {

HWY_EXPORT(fitPatchVectorised);

PatchFit fitPatch(const RidgePatch& patch, const PatchShape& shape, const PhaseMap& other, const LocalMap& map,
                  float phaseOffset) {
    return HWY_DYNAMIC_DISPATCH(fitPatchVectorised)(patch, shape, other, map, phaseOffset);
}

} // namespace ridgemark
#endif
