#include "engine/micropattern/singular_points.h"

#include "engine/core/angles.h"
#include "engine/micropattern/flow_field.h"

#include <algorithm>
#include <functional>

namespace ridgemark {
namespace {

/// Enough to dissolve the core and delta that a crease makes side by side. More would draw cores into their loops.
constexpr double singularitySigma = 8;
constexpr double curvatureSigma = 14;
constexpr double nearRadius = 32;
constexpr double wideRadius = 80;
constexpr double leastSymmetry = 0.5;
/// Lettering and stains make singular points too, but not in the midst of clear ridges.
constexpr double leastClarityAround = 0.3;
/// Two cores this close are the centre of one round whorl, which resembles neither alone.
constexpr double twinCoreDistance = 40;
/// A second core farther off than this belongs to something else, such as a print left on the sensor.
constexpr double longestWhorl = 240;
/// A loop's delta lies at least this far to one side of the way its core opens; a tented arch's does not.
constexpr double leastLoopSlant = radians(8);
constexpr double tallestTent = 100;
/// A fragment has no core either, so an arch must show its summit with clear ridges all around.
constexpr double archRadius = 110;
constexpr double leastArchClarity = 0.65;

struct FlowCandidate {
    Point position{};
    double angle = 0;
    double merit = 0;
};

/// The two most convincing points of one kind.
std::vector<FlowCandidate> convincingPoints(const FlowField& flow, const std::vector<Point>& points, FlowIndex index) {
    std::vector<FlowCandidate> candidates;
    for (const Point& point : points) {
        const FlowSymmetry near = flow.symmetryAround(point, index, 1, nearRadius);
        const FlowSymmetry wide = flow.symmetryAround(point, index, nearRadius, wideRadius);
        const bool twinned = index == FlowIndex::Core && std::ranges::any_of(points, [point](Point other) {
                                 return other != point && distance(other, point) < twinCoreDistance;
                             });
        const double symmetry = (near.strength + wide.strength) / 2;
        if (wide.clarity >= leastClarityAround && (twinned || symmetry >= leastSymmetry)) {
            candidates.push_back({point, near.angle, symmetry * wide.clarity});
        }
    }
    std::ranges::stable_sort(candidates, std::greater{}, &FlowCandidate::merit);
    candidates.resize(std::min<std::size_t>(candidates.size(), 2));
    return candidates;
}

/// A whorl's deltas lie toward the joint. Without both, the print is taken to be upright.
void putUpperCoreFirst(SingularPoints& points) {
    if (points.cores.size() < 2) {
        return;
    }
    const Point centre = (points.cores[0].position + points.cores[1].position) / 2;
    const Point down = points.deltas.size() == 2 ? (points.deltas[0] + points.deltas[1]) / 2 - centre : Point(0, 1);
    std::ranges::sort(points.cores, {}, [down](const FlowCore& core) { return core.position.dot(down); });
}

PatternClass classify(const SingularPoints& points, const FlowField& flow) {
    if (points.cores.size() == 2 || points.deltas.size() == 2) {
        return PatternClass::Whorl;
    }
    if (points.cores.size() != points.deltas.size()) {
        return PatternClass::Unknown; // Part of a loop, or of a whorl.
    }
    if (points.cores.empty()) {
        const std::optional<Point>& summit = points.greatestCurvature;
        return summit &&
                       flow.symmetryAround(*summit, FlowIndex::Core, wideRadius, archRadius).clarity >= leastArchClarity
                   ? PatternClass::Arch
                   : PatternClass::Unknown;
    }
    const FlowCore& core = points.cores.front();
    const Point toDelta = points.deltas.front() - core.position;
    const double deltaBearing = turnBetween(core.opening, angleOf(toDelta));
    if (std::abs(deltaBearing) < leastLoopSlant) {
        return cv::norm(toDelta) <= tallestTent ? PatternClass::Arch : PatternClass::Unknown;
    }
    return deltaBearing > 0 ? PatternClass::LeftLoop : PatternClass::RightLoop;
}

} // namespace

SingularPoints findSingularPoints(const RidgeMaps& ridges) {
    const FlowField flow(ridges);
    const FlowField smooth = flow.smoothed(singularitySigma);
    SingularPoints points;
    for (const FlowCandidate& core : convincingPoints(flow, smooth.singularities(FlowIndex::Core), FlowIndex::Core)) {
        if (points.cores.empty() || distance(core.position, points.cores.front().position) <= longestWhorl) {
            points.cores.push_back({core.position, core.angle});
        }
    }
    for (const FlowCandidate& delta :
         convincingPoints(flow, smooth.singularities(FlowIndex::Delta), FlowIndex::Delta)) {
        points.deltas.push_back(delta.position);
    }
    putUpperCoreFirst(points);
    points.greatestCurvature = flow.smoothed(curvatureSigma).sharpestRecurve();
    points.pattern = classify(points, flow);
    return points;
}

} // namespace ridgemark
