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
constexpr float waveTolerance = 0.05F;

HWY_INLINE Vector all(float value) {
    return hn::Set(Floats(), value);
}

HWY_INLINE Vector load(const PatchValues& values, std::size_t first) {
    return hn::LoadU(Floats(), values.data() + first);
}

HWY_INLINE float total(Vector values) {
    return hn::GetLane(hn::SumOfLanes(Floats(), values));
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

} // namespace

PatchFit fitPatchVectorised(const RidgePatch& patch, const PatchShape& shape, const PhaseMap& other,
                            const LocalMap& map, float phaseOffset) {
    const std::size_t lanes = hn::Lanes(Floats());
    const cv::Matx22f& linear = map.linear;
    RidgePatch difference;
    Vector xx = all(0), xy = all(0), yy = all(0), pullX = all(0), pullY = all(0), clarity = all(0), before = all(0);
    Vector m00 = all(0), m01 = all(0), m10 = all(0), m11 = all(0), mass = all(0);
    for (std::size_t first = 0; first < patchSamples; first += lanes) {
        const Vector offsetX = load(shape.x, first);
        const Vector offsetY = load(shape.y, first);
        const Vector x = all(map.position.x) + all(linear(0, 0)) * offsetX + all(linear(0, 1)) * offsetY;
        const Vector y = all(map.position.y) + all(linear(1, 0)) * offsetX + all(linear(1, 1)) * offsetY;
        const Vector column = cellIndex(x, other.columns);
        const Vector row = cellIndex(y, other.rows);
        const auto index =
            hn::ConvertTo(Integers(), row) * hn::Set(Integers(), other.columns) + hn::ConvertTo(Integers(), column);
        const auto cells =
            hn::GatherIndex(Integers(), reinterpret_cast<const std::int32_t*>(other.cells.data()), index);

        Vector waveX = signedByte<1>(cells) * all(PhaseCell::waveUnit);
        Vector waveY = signedByte<2>(cells) * all(PhaseCell::waveUnit);
        const Vector phase = signedByte<0>(cells) * all(PhaseCell::phaseUnit) + waveX * fromCellCentre(x, column) +
                             waveY * fromCellCentre(y, row);
        const Vector otherClarity =
            hn::ConvertTo(Floats(), hn::And(hn::ShiftRight<24>(cells), hn::Set(Integers(), 255)));
        const Vector weight = hn::Min(otherClarity * all(PhaseCell::clarityUnit), load(patch.clarity, first));

        // Where the two prints count their phase in opposite directions, the other's is negated.
        const Vector ownX = load(patch.waveX, first);
        const Vector ownY = load(patch.waveY, first);
        const Vector alike = waveX * (all(linear(0, 0)) * ownX + all(linear(0, 1)) * ownY) +
                             waveY * (all(linear(1, 0)) * ownX + all(linear(1, 1)) * ownY);
        const Vector sign = hn::And(alike, hn::SignBit(Floats()));
        waveX = hn::Xor(waveX, sign);
        waveY = hn::Xor(waveY, sign);
        const Vector error = wrapped(hn::Xor(phase, sign) - load(patch.phase, first) + all(phaseOffset));

        const Vector slopeX = ownX - (waveX * all(linear(0, 0)) + waveY * all(linear(1, 0)));
        const Vector slopeY = ownY - (waveX * all(linear(0, 1)) + waveY * all(linear(1, 1)));
        const Vector parallel = weight * hn::Max(all(0), all(1) - (slopeX * slopeX + slopeY * slopeY) *
                                                                      all(1 / (waveTolerance * waveTolerance)));
        m00 = hn::MulAdd(parallel * waveX, slopeX, m00);
        m01 = hn::MulAdd(parallel * waveX, slopeY, m01);
        m10 = hn::MulAdd(parallel * waveY, slopeX, m10);
        m11 = hn::MulAdd(parallel * waveY, slopeY, m11);
        mass = hn::MulAdd(parallel, waveX * waveX + waveY * waveY, mass);

        // A sample half a turn out could be pulled either way, so it has no say.
        const Vector agreement = weight * cosine(error);
        const Vector trust = (weight + agreement) * all(0.5F);
        xx = hn::MulAdd(trust * waveX, waveX, xx);
        xy = hn::MulAdd(trust * waveX, waveY, xy);
        yy = hn::MulAdd(trust * waveY, waveY, yy);
        pullX = hn::NegMulAdd(trust * waveX, error, pullX);
        pullY = hn::NegMulAdd(trust * waveY, error, pullY);
        clarity += weight;
        before += agreement;
        hn::StoreU(error, Floats(), difference.phase.data() + first);
        hn::StoreU(waveX, Floats(), difference.waveX.data() + first);
        hn::StoreU(waveY, Floats(), difference.waveY.data() + first);
        hn::StoreU(weight, Floats(), difference.clarity.data() + first);
    }
    const float weight = total(clarity);
    if (weight <= 0) {
        return {};
    }
    const float a = total(xx) + shiftDamping;
    const float b = total(xy);
    const float c = total(yy) + shiftDamping;
    const cv::Point2f pull(total(pullX), total(pullY));
    const cv::Point2f shift = cv::Point2f(c * pull.x - b * pull.y, a * pull.y - b * pull.x) * (1 / (a * c - b * b));

    Vector after = all(0);
    for (std::size_t first = 0; first < patchSamples; first += lanes) {
        const Vector error = load(difference.phase, first) + load(difference.waveX, first) * all(shift.x) +
                             load(difference.waveY, first) * all(shift.y);
        after = hn::MulAdd(load(difference.clarity, first), cosine(wrapped(error)), after);
    }
    const cv::Matx22f stretch =
        cv::Matx22f(total(m00), total(m01), total(m10), total(m11)) * (1 / (total(mass) + stretchDamping));
    return {shift, stretch, total(after) / weight, total(before) / weight, weight / patchSamples};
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
