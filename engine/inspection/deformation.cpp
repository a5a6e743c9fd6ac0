#include "engine/inspection/deformation.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace ridgemark {

std::optional<Deformation> Deformation::of(const Match& match) {
    std::vector<Point> from;
    std::vector<Point> to;
    std::vector<Point> overlapFrom;
    std::vector<Point> overlapTo;
    const auto add = [&](const auto& place, bool trusted) {
        overlapFrom.push_back(place.questioned);
        overlapTo.push_back(place.known);
        if (trusted) {
            from.push_back(place.questioned);
            to.push_back(place.known);
        }
    };
    for (const MeshNode& node : match.mesh) {
        add(node, node.agreement == Agreement::Agrees);
    }
    // Minutiae are placed less exactly than ridges are, so they serve only where there is no mesh.
    for (const Correspondence& pair : match.pairs) {
        if (match.mesh.empty() && pair.settled) {
            add(pair, true);
        }
    }
    if (from.size() < 3) {
        return std::nullopt;
    }
    // Adjustments mirror too, so only the points can say whether one original is a mirror image of the other.
    Deformation deformation(sideOf(from, overlapFrom), sideOf(to, overlapTo), false);
    const double plainScale = deformation.overall().scale();
    deformation.mirrored_ = true;
    deformation.mirrored_ = deformation.overall().scale() > plainScale; // The worse fit shrinks toward a point.
    return deformation;
}

Deformation Deformation::inverse() const {
    return {to_, from_, mirrored_};
}

Affine Deformation::overall() const {
    return fit(std::nullopt);
}

Point Deformation::operator()(Point from) const {
    return fit(from)(from);
}

bool Deformation::covers(Point from) const {
    const std::vector<cv::Point2f> corners(from_.outline.begin(), from_.outline.end());
    return cv::pointPolygonTest(corners, from, true) >= -from_.spacing;
}

Deformation::Side Deformation::sideOf(std::vector<Point> anchors, const std::vector<Point>& overlap) {
    std::vector<cv::Point2f> hull;
    cv::convexHull(std::vector<cv::Point2f>(overlap.begin(), overlap.end()), hull);
    const double spacing = std::sqrt(cv::contourArea(hull) / static_cast<double>(overlap.size()));
    return {std::move(anchors), Polygon(hull.begin(), hull.end()), std::max(spacing, 1.0)};
}

Affine Deformation::fit(std::optional<Point> focus) const {
    const Affine flip = mirrored_ ? Affine::mirror(1) : Affine{};
    double total = 0;
    Point sumFrom;
    Point sumTo;
    double squares = 0;
    double dots = 0;
    double crosses = 0;
    for (std::size_t index = 0; index < from_.anchors.size(); ++index) {
        const Point apart = focus ? (from_.anchors[index] - *focus) / from_.spacing : Point();
        const double nearness = 1 / (1 + apart.dot(apart));
        const double weight = nearness * nearness * nearness;
        const Point from = flip(from_.anchors[index]);
        const Point to = to_.anchors[index];
        total += weight;
        sumFrom += weight * from;
        sumTo += weight * to;
        squares += weight * from.dot(from);
        dots += weight * from.dot(to);
        crosses += weight * from.cross(to);
    }
    const double spread = squares - sumFrom.dot(sumFrom) / total;
    const double cosine = (dots - sumFrom.dot(sumTo) / total) / spread;
    const double sine = (crosses - sumFrom.cross(sumTo) / total) / spread;
    const Affine turn = spread > 0 ? Affine{.linear = {cosine, -sine, sine, cosine}} : Affine{};
    return flip.then(Affine::translation(-sumFrom / total)).then(turn).then(Affine::translation(sumTo / total));
}

} // namespace ridgemark
