#include "engine/formats/wsq/wsq_lines.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/formats/wsq/wsq_lines_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ridgemark::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The last vector overlaps the one before it.
template <typename Floats>
void sumLinesBy(Floats floats, std::span<const WeightedLine> lines, int count, float* sums) {
    const auto lanes = static_cast<int>(hn::Lanes(floats));
    for (int next = 0; next < count; next += lanes) {
        const int at = std::min(next, count - lanes);
        auto sum = hn::Zero(floats);
        for (const WeightedLine& line : lines) {
            sum += hn::Set(floats, line.weight) * hn::LoadU(floats, line.samples + at);
        }
        hn::StoreU(sum, floats, sums + at);
    }
}

void sumLinesVectorised(std::span<const WeightedLine> lines, int count, float* sums) {
    if (const hn::ScalableTag<float> floats; count >= static_cast<int>(hn::Lanes(floats))) {
        sumLinesBy(floats, lines, count, sums);
    } else {
        sumLinesBy(hn::CappedTag<float, 1>(), lines, count, sums);
    }
}

} // namespace ridgemark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgemark {

HWY_EXPORT(sumLinesVectorised);

void sumLines(std::span<const WeightedLine> lines, int count, float* sums) {
    HWY_DYNAMIC_DISPATCH(sumLinesVectorised)(lines, count, sums);
}

} // namespace ridgemark
#endif
