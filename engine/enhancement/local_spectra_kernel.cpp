#include "engine/core/angles.h"
#include "engine/enhancement/smoothing.h"
#include "engine/enhancement/spectrum_tables.h"

#include <opencv2/core.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/enhancement/local_spectra_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ridgemark::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, 16>;

constexpr int side = SpectrumTables::windowSide;
constexpr int across = SpectrumTables::binsAcross;
constexpr int highest = SpectrumTables::highestBin;
constexpr int windowHop = spectrumBlockSize / 2;

/// The real parts of a row's bins, then the imaginary ones.
struct alignas(64) RowTransform {
    std::array<float, 2 * across> bins;
};

using Peaks = std::array<float, (2 * highest + 1) * across>;

HWY_INLINE hn::Vec<Floats> all(float value) {
    return hn::Set(Floats(), value);
}

HWY_INLINE void transformRow(const float* pixels, const SpectrumTables& tables, RowTransform& row) {
    for (std::size_t lane = 0; lane < row.bins.size(); lane += hn::Lanes(Floats())) {
        auto first = all(0);
        auto second = all(0);
        for (int sample = 0; sample < side; sample += 2) {
            first = hn::MulAdd(hn::LoadU(Floats(), &tables.waves[sample][lane]), all(pixels[sample]), first);
            second = hn::MulAdd(hn::LoadU(Floats(), &tables.waves[sample + 1][lane]), all(pixels[sample + 1]), second);
        }
        hn::StoreU(first + second, Floats(), &row.bins[lane]);
    }
}

/// The square of each bin's power, which favours a wave's single peak over the smear of an edge, a crease or noise.
HWY_INLINE void transformColumns(const RowTransform* rows, const SpectrumTables& tables, Peaks& peaks) {
    const hn::CappedTag<float, across> half;
    for (int y = 0; y <= highest; ++y) {
        RowTransform cosines;
        RowTransform sines;
        for (std::size_t lane = 0; lane < cosines.bins.size(); lane += hn::Lanes(Floats())) {
            auto even = all(0);
            auto odd = all(0);
            for (int sample = 0; sample < side / 2; ++sample) {
                const auto above = hn::LoadU(Floats(), &rows[sample].bins[lane]);
                const auto below = hn::LoadU(Floats(), &rows[side - 1 - sample].bins[lane]);
                even = hn::MulAdd(above + below, all(tables.waves[sample][y]), even);
                odd = hn::MulAdd(above - below, all(tables.waves[sample][across + y]), odd);
            }
            hn::StoreU(even, Floats(), &cosines.bins[lane]);
            hn::StoreU(odd, Floats(), &sines.bins[lane]);
        }
        for (std::size_t x = 0; x < across; x += hn::Lanes(half)) {
            for (const int sign : {-1, 1}) {
                const auto signs = hn::Set(half, static_cast<float>(sign));
                const auto real = hn::LoadU(half, &cosines.bins[x]) - signs * hn::LoadU(half, &sines.bins[across + x]);
                const auto imaginary =
                    hn::LoadU(half, &cosines.bins[across + x]) + signs * hn::LoadU(half, &sines.bins[x]);
                const auto power = real * real + imaginary * imaginary;
                hn::StoreU(power * power, half, &peaks[(highest + sign * y) * across + x]);
            }
        }
    }
}

HWY_INLINE void sumByDirection(const Peaks& peaks, const SpectrumTables& tables, PerDirection& strengths,
                               PerDirection& frequencies) {
    // Gives a blank block a frequency.
    constexpr float trace = 1e-9F;
    for (std::size_t lane = 0; lane < waveDirections; lane += hn::Lanes(Floats())) {
        auto strength = all(trace);
        auto frequency = all(static_cast<float>(trace * 2 * pi / SpectrumTables::usualPeriod));
        for (const SpectrumTables::Bin& bin : tables.bins) {
            const auto share = hn::LoadU(Floats(), bin.shares.val + lane) * all(peaks[bin.index]);
            strength += share;
            frequency += share * all(bin.frequency);
        }
        hn::StoreU(strength, Floats(), strengths.val + lane);
        hn::StoreU(frequency / strength, Floats(), frequencies.val + lane);
    }
}

} // namespace

LocalSpectra measureSpectraVectorised(const cv::Mat1f& normalised) {
    static const SpectrumTables tables;
    constexpr int margin = (side - windowHop) / 2;
    cv::Mat1f image;
    cv::copyMakeBorder(reduced(normalised, 2), image, margin, margin, margin, margin, cv::BORDER_CONSTANT);

    const cv::Size blocks = normalised.size() / spectrumBlockSize;
    LocalSpectra spectra{cv::Mat_<PerDirection>(blocks), cv::Mat_<PerDirection>(blocks)};
    std::vector<RowTransform> rows(image.rows);
    for (int column = 0; column < blocks.width; ++column) {
        for (int y = 0; y < image.rows; ++y) {
            transformRow(&image(y, column * windowHop), tables, rows[y]);
        }
        for (int row = 0; row < blocks.height; ++row) {
            Peaks peaks;
            transformColumns(&rows[row * windowHop], tables, peaks);
            sumByDirection(peaks, tables, spectra.strength(row, column), spectra.frequency(row, column));
        }
    }
    return spectra;
}

} // namespace ridgemark::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgemark {

HWY_EXPORT(measureSpectraVectorised);

LocalSpectra measureSpectra(const cv::Mat1f& normalised) {
    return HWY_DYNAMIC_DISPATCH(measureSpectraVectorised)(normalised);
}

} // namespace ridgemark
#endif
