#include "engine/inspection/warp.h"

#include <opencv2/imgproc.hpp>

namespace ridgemark {

WarpedPrint warpOnto(const WorkingImage& staying, const WorkingImage& bent, const Deformation& deformation) {
    // The map is smooth, so it is worked out once per cell of this side and interpolated.
    constexpr int step = 8;
    std::vector<cv::Point> outline;
    for (const Point corner : deformation.outline()) {
        outline.emplace_back(staying.fromOriginal(corner));
    }
    const cv::Rect bounds = cv::boundingRect(outline);
    const cv::Point corner = bounds.tl() - cv::Point(step, step);
    const Affine toOriginal = Affine::translation(corner).then(staying.fromOriginal.inverse());

    cv::Mat2f coarse(bounds.height / step + 3, bounds.width / step + 3);
    for (int row = 0; row < coarse.rows; ++row) {
        for (int column = 0; column < coarse.cols; ++column) {
            const Point centre = Point(column + 0.5, row + 0.5) * step - Point(0.5, 0.5);
            coarse(row, column) = cv::Point2f(bent.fromOriginal(deformation(toOriginal(centre))));
        }
    }
    cv::Mat map;
    cv::resize(coarse, map, {}, step, step, cv::INTER_LINEAR);

    WarpedPrint warped{{}, cv::Mat1b(map.size(), 0), toOriginal};
    cv::remap(bent.grey, warped.grey, map, cv::noArray(), cv::INTER_CUBIC, cv::BORDER_CONSTANT, 255);
    for (cv::Point& point : outline) {
        point -= corner;
    }
    cv::fillConvexPoly(warped.overlap, outline, 255);
    return warped;
}

} // namespace ridgemark
