#pragma once

#include "engine/core/geometry.h"

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace ridgemark {

/// Equation 6, the squared correlation, between patches of the questioned image and any place on the known one.
class PatchSimilarity {
public:
    /// No map may enlarge a patch by more than this.
    static constexpr double largestScale = 1.15;

    /// The images are enhanced ones: about -1 to 1, and 0 where there are no ridges.
    PatchSimilarity(const cv::Mat1f& questioned, std::span<const Point> centres, const cv::Mat1f& known, int radius);

    /// Of a patch with what the similarity transform puts it on; 0 when its centre leaves the image.
    [[nodiscard]] float exact(std::size_t patch, const Affine& map) const { return measure(whole_, patch, map); }
    /// The same from a few well-spread pixels of the patch, for a fraction of the work.
    [[nodiscard]] float estimate(std::size_t patch, const Affine& map) const { return measure(sparse_, patch, map); }

private:
    struct Template {
        std::vector<std::int32_t> values;
        double mean = 0;
        double squaredDeviations = 0;
    };
    /// The same pixels of every patch.
    struct Sampling {
        int count = 0;
        std::vector<std::int32_t> x;
        std::vector<std::int32_t> y;
        std::vector<Template> templates;
    };

    [[nodiscard]] static Sampling sample(std::span<const cv::Mat1f> patches, std::span<const cv::Point> offsets);
    [[nodiscard]] float measure(const Sampling& sampling, std::size_t patch, const Affine& map) const;

    std::vector<Point> centres_;
    cv::Size size_;
    int margin_;
    std::vector<std::uint32_t> corners_; ///< The known image with its margin, as the kernel takes it.
    Sampling whole_;
    Sampling sparse_;
};

} // namespace ridgemark
