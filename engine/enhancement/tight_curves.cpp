#include "engine/enhancement/tight_curves.h"

#include "engine/enhancement/smoothing.h"

#include <opencv2/core.hpp>

namespace ridgemark {
namespace {

// Straightness is the length of the mean doubled direction nearby: 1 for parallel ridges, 0 at a singular point.
constexpr float curvedStraightness = 0.82F;
constexpr float plainStrength = 0.12F;
constexpr float gradientWeight = 30.0F;
// Sigmas in cells.
constexpr float curveSigma = 3.5F;
constexpr float gradientSigma = 0.9F;

/// The structure tensor's direction over one cell.
cv::Point2f doubledGradient(const cv::Mat1f& image, int column, int row) {
    cv::Point2f sum;
    for (int y = row * cellSize; y < (row + 1) * cellSize; ++y) {
        for (int x = column * cellSize; x < (column + 1) * cellSize; ++x) {
            const float right = image(y, x + 1) - image(y, x - 1);
            const float down = image(y + 1, x) - image(y - 1, x);
            sum += cv::Point2f(right * right - down * down, 2 * right * down);
        }
    }
    return sum / (cellSize * cellSize);
}

} // namespace

RidgeFlow followTightCurves(const RidgeFlow& flow, const cv::Mat1f& normalised) {
    cv::Mat1f strength;
    cv::magnitude(flow.doubledX, flow.doubledY, strength);
    strength += 1e-15F;
    const cv::Mat1f unitX = flow.doubledX / strength;
    const cv::Mat1f unitY = flow.doubledY / strength;
    cv::Mat1f straightness;
    cv::magnitude(localMean(unitX, curveSigma), localMean(unitY, curveSigma), straightness);
    strength = localMean(strength, curveSigma);

    cv::Mat1f gradientX = cv::Mat1f::zeros(strength.size());
    cv::Mat1f gradientY = cv::Mat1f::zeros(strength.size());
    for (int row = 1; row < strength.rows - 1; ++row) {
        for (int column = 1; column < strength.cols - 1; ++column) {
            const float curve = curvedStraightness - straightness(row, column);
            const float plainness = std::min(strength(row, column) / plainStrength, 1.0F);
            if (curve > 0 && plainness > 0.1F) {
                const float belief = plainness * plainness;
                const cv::Point2f gradient =
                    doubledGradient(normalised, column, row) * (gradientWeight * curve * belief);
                gradientX(row, column) = gradient.x;
                gradientY(row, column) = gradient.y;
            }
        }
    }
    return {unitX + blurred(gradientX, gradientSigma), unitY + blurred(gradientY, gradientSigma), flow.frequency};
}

} // namespace ridgemark
