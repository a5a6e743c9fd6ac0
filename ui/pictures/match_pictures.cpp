#include "ui/pictures/match_pictures.h"

#include "engine/inspection/warp.h"
#include "ui/pictures/inks.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <map>

namespace ridgemark {
namespace {

/// In working pixels: enough for neighbouring nodes' discs to leave no gap.
constexpr int nodeRadius = 9;

ImagePyramid agreementPicture(const Match& match, Point MeshNode::* place, const Affine& toWorking) {
    std::vector<cv::Point> centres;
    centres.reserve(match.mesh.size());
    for (const MeshNode& node : match.mesh) {
        centres.emplace_back(toWorking(node.*place));
    }
    const cv::Rect bounds = cv::boundingRect(centres);
    const cv::Point corner = bounds.tl() - cv::Point(nodeRadius, nodeRadius);
    cv::Mat pixels(bounds.size() + cv::Size(2 * nodeRadius, 2 * nodeRadius), CV_8UC4, cv::Scalar::all(0));
    for (const auto& [agreement, colour] :
         {std::pair(Agreement::Agrees, ink::agreement), std::pair(Agreement::Disagrees, ink::disagreement)}) {
        const cv::Scalar tint = cv::Scalar(colour.red(), colour.green(), colour.blue(), 255) * 0.35;
        for (std::size_t node = 0; node < centres.size(); ++node) {
            if (match.mesh[node].agreement == agreement) {
                cv::circle(pixels, centres[node] - corner, nodeRadius, tint, cv::FILLED);
            }
        }
    }
    return ImagePyramid(pixels, Affine::translation(corner).then(toWorking.inverse()));
}

/// Every second row and column of the lattice, between nodes whose ridges agree.
std::vector<std::pair<Point, Point>> meshEdgesOf(const Match& match, Point MeshNode::* place) {
    std::map<std::pair<int, int>, Point> nodes;
    for (const MeshNode& node : match.mesh) {
        if (node.agreement == Agreement::Agrees) {
            nodes[{node.cell.x, node.cell.y}] = node.*place;
        }
    }
    std::vector<std::pair<Point, Point>> edges;
    for (const auto& [cell, from] : nodes) {
        const auto [column, row] = cell;
        if (const auto right = nodes.find({column + 1, row}); right != nodes.end() && row % 2 == 0) {
            edges.emplace_back(from, right->second);
        }
        if (const auto below = nodes.find({column, row + 1}); below != nodes.end() && column % 2 == 0) {
            edges.emplace_back(from, below->second);
        }
    }
    return edges;
}

MatchSide matchSideOf(const Match& match, Point MeshNode::* place, const WorkingImage& working) {
    if (match.mesh.empty()) {
        return {};
    }
    MatchSide side{.agreement = agreementPicture(match, place, working.fromOriginal),
                   .meshEdges = meshEdgesOf(match, place)};
    for (const MeshNode& node : match.mesh) {
        if (node.agreement == Agreement::Disagrees) {
            side.disagreements.push_back(node.*place);
        }
    }
    return side;
}

} // namespace

MatchPictures makeMatchPictures(const Match& match, const WorkingImage& questioned, const WorkingImage& known) {
    MatchPictures pictures{matchSideOf(match, &MeshNode::questioned, questioned),
                           matchSideOf(match, &MeshNode::known, known)};
    if (const std::optional<Deformation> deformation = Deformation::of(match)) {
        pictures.questioned.toOther = deformation;
        pictures.known.toOther = deformation->inverse();
        const WarpedPrint warped = warpOnto(questioned, known, *deformation);
        const cv::Mat grey = warped.grey & warped.overlap;
        cv::Mat pixels;
        cv::merge(std::vector<cv::Mat>{grey, grey, grey, warped.overlap}, pixels);
        pictures.warpedKnown = ImagePyramid(pixels, warped.toOriginal);
    }
    return pictures;
}

} // namespace ridgemark
