#include "engine/enhancement/polarity.h"

#include "engine/enhancement/smoothing.h"

#include <opencv2/imgproc.hpp>

namespace ridgemark {
namespace {

// In cells: the rim of the print is compared with the surface just beyond it, since lighting changes across an image.
constexpr int rimCells = 5;
constexpr int leastSurfaceCells = 400;
// In units of the rim's contrast: how much darker four fifths of the surface must be than the rim.
constexpr float plainlyDarker = 0.7F;

} // namespace

bool showsLightRidges(const cv::Mat1b& grey, const cv::Mat1b& area, const cv::Mat1f& contrast,
                      const cv::Mat1b& outsideRegion) {
    cv::Mat1b wider;
    cv::Mat1b narrower;
    cv::dilate(area, wider, {}, {-1, -1}, rimCells);
    cv::erode(area, narrower, {}, {-1, -1}, 2 * rimCells);
    cv::Mat1b surface = wider - area;
    if (!outsideRegion.empty()) {
        surface.setTo(0, outsideRegion);
    }
    if (cv::countNonZero(surface) < leastSurfaceCells) {
        return false;
    }
    cv::Mat1b cells;
    cv::resize(grey, cells, area.size(), 0, 0, cv::INTER_LINEAR);
    const cv::Mat1b rim = area - narrower;
    return quantile(cv::Mat1f(cells), 0.8, surface) <
           cv::mean(cells, rim)[0] - plainlyDarker * cv::mean(contrast, rim)[0];
}

} // namespace ridgemark
