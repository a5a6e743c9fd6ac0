#include "engine/matching/classic/patch_similarity.h"

#include "engine/matching/classic/patch_kernel.h"

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ridgemark {
namespace {

/// Values up to 1.6 fit in a byte, which leaves room for the overshoot of enhanced ridges.
constexpr float levelsPerUnit = 80;
constexpr int zeroLevel = 128;
constexpr int sparsePixels = 48;

std::vector<cv::Point> everyOffset(int radius) {
    std::vector<cv::Point> offsets;
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            offsets.emplace_back(x, y);
        }
    }
    return offsets;
}

/// A golden-ratio lattice: a square one would beat against ridges of some periods.
std::vector<cv::Point> sparseOffsets(int radius) {
    const auto offset = [radius](double share) { return static_cast<int>(share * (2 * radius + 1)) - radius; };
    std::vector<cv::Point> offsets;
    offsets.reserve(sparsePixels);
    for (int index = 0; index < sparsePixels; ++index) {
        offsets.emplace_back(offset(std::fmod((index + 0.5) * std::numbers::phi, 1)),
                             offset((index + 0.5) / sparsePixels));
    }
    return offsets;
}

std::vector<std::uint32_t> packCorners(const cv::Mat1f& image, int margin) {
    const int width = image.cols + 2 * margin;
    const int height = image.rows + 2 * margin;
    cv::Mat1b levels(height + 1, width + 1, zeroLevel);
    image.convertTo(levels(cv::Rect({margin, margin}, image.size())), CV_8U, levelsPerUnit, zeroLevel);
    std::vector<std::uint32_t> corners(static_cast<std::size_t>(width) * height);
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* upper = levels[y];
        const std::uint8_t* lower = levels[y + 1];
        std::uint32_t* row = &corners[static_cast<std::size_t>(y) * width];
        for (int x = 0; x < width; ++x) {
            row[x] = upper[x] | upper[x + 1] << 8U | lower[x] << 16U | std::uint32_t{lower[x + 1]} << 24U;
        }
    }
    return corners;
}

std::int32_t fixedPoint(double value) {
    return static_cast<std::int32_t>(value * (1 << patchFractionBits));
}

} // namespace

PatchSimilarity::PatchSimilarity(const cv::Mat1f& questioned, std::span<const Point> centres, const cv::Mat1f& known,
                                 int radius)
    : centres_(centres.begin(), centres.end()), size_(known.size()),
      margin_(cvCeil(radius * largestScale * std::numbers::sqrt2) + 1), corners_(packCorners(known, margin_)) {
    std::vector<cv::Mat1f> patches(centres.size());
    for (std::size_t patch = 0; patch < patches.size(); ++patch) {
        cv::getRectSubPix(questioned, {2 * radius + 1, 2 * radius + 1}, centres[patch], patches[patch]);
    }
    whole_ = sample(patches, everyOffset(radius));
    sparse_ = sample(patches, sparseOffsets(radius));
}

PatchSimilarity::Sampling PatchSimilarity::sample(std::span<const cv::Mat1f> patches,
                                                  std::span<const cv::Point> offsets) {
    const std::size_t padded = cv::alignSize(offsets.size(), patchBlock);
    Sampling sampling{
        static_cast<int>(offsets.size()), std::vector<std::int32_t>(padded), std::vector<std::int32_t>(padded), {}};
    std::ranges::transform(offsets, sampling.x.begin(), &cv::Point::x);
    std::ranges::transform(offsets, sampling.y.begin(), &cv::Point::y);
    for (const cv::Mat1f& patch : patches) {
        const cv::Point centre(patch.cols / 2, patch.rows / 2);
        std::vector<std::int32_t> values(padded);
        double sum = 0;
        double squares = 0;
        for (std::size_t at = 0; at < offsets.size(); ++at) {
            values[at] = std::clamp(cvRound(2 * levelsPerUnit * patch(centre + offsets[at])), -256, 254);
            sum += values[at];
            squares += values[at] * values[at];
        }
        sampling.templates.push_back({std::move(values), sum / sampling.count, squares - sum * sum / sampling.count});
    }
    return sampling;
}

float PatchSimilarity::measure(const Sampling& sampling, std::size_t patch, const Affine& map) const {
    const Point centre = map(centres_[patch]);
    if (centre.x < 0 || centre.y < 0 || centre.x > size_.width - 1 || centre.y > size_.height - 1) {
        return 0;
    }
    const int column = static_cast<int>(centre.x);
    const int row = static_cast<int>(centre.y);
    const int stride = size_.width + 2 * margin_;
    const Template& own = sampling.templates[patch];
    const PatchSums sums = sumPatch({sampling.x.data(), sampling.y.data(), own.values.data(), sampling.count},
                                    {&corners_[static_cast<std::size_t>(row + margin_) * stride + column + margin_],
                                     stride, fixedPoint(centre.x - column), fixedPoint(centre.y - row),
                                     fixedPoint(map.linear(0, 0)), fixedPoint(map.linear(1, 0))});
    const double sum = sums.samples;
    const double covariance = sums.products - own.mean * sum;
    const double variances = own.squaredDeviations * (sums.squares - sum * sum / sampling.count);
    return variances > 0 ? static_cast<float>(covariance * covariance / variances) : 0;
}

} // namespace ridgemark
