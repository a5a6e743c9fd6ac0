#include "engine/micropattern/singular_points.h"

#include "engine/core/angles.h"
#include "engine/core/scale.h"
#include "engine/micropattern/flow_field.h"

#include <algorithm>

namespace ridgemark {
namespace {

/// Enough to dissolve the core and delta that a crease or stain makes side by side.
constexpr double detectionSigma = 10;
/// Smoothing draws a core into its loop, so its position is taken from a sharper field, up to this far away.
constexpr double positionSigma = 4;
constexpr double positionReach = 20;
constexpr double curvatureSigma = 14;
constexpr double symmetryRadius = 32;
constexpr double leastStrength = 0.45;
constexpr double leastCoverage = 0.6;
/// Two cores this close are the centre of one round whorl, which resembles neither alone.
constexpr double twinCoreDistance = 40;

struct FlowCandidate {
    Point position{};
    FlowSymmetry symmetry{};
};

std::optional<Point> nearestWithin(const std::vector<Point>& points, Point to, double reach) {
    const auto nearest = std::ranges::min_element(points, {}, [to](Point point) { return distance(point, to); });
    return nearest != points.end() && distance(*nearest, to) <= reach ? std::optional(*nearest) : std::nullopt;
}

/// The two most convincing points of one kind.
std::vector<FlowCandidate> convincingPoints(const FlowField& smooth, const FlowField& sharp, FlowIndex index) {
    const std::vector<Point> rough = smooth.singularities(index);
    std::vector<Point> precise = sharp.singularities(index);
    std::vector<FlowCandidate> candidates;
    for (const Point& point : rough) {
        const FlowSymmetry symmetry = sharp.symmetryAround(point, index, 1, symmetryRadius);
        const auto isTwin = [point](Point other) {
            return other != point && distance(other, point) < twinCoreDistance;
        };
        const bool inWhorl = index == FlowIndex::Core && std::ranges::any_of(rough, isTwin);
        if (symmetry.coverage >= leastCoverage && (inWhorl || symmetry.strength >= leastStrength)) {
            const Point position = nearestWithin(precise, point, positionReach).value_or(point);
            std::erase(precise, position);
            candidates.push_back({position, symmetry});
        }
    }
    std::ranges::stable_sort(candidates, std::greater{}, [](const FlowCandidate& candidate) {
        return candidate.symmetry.strength * candidate.symmetry.coverage;
    });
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

/// Positive when the loop opens to the left of the finger's axis, which the dome of ridges far from the core shows.
std::optional<double> loopSlant(const FlowCore& core, const FlowField& flow) {
    const FlowSymmetry dome = flow.symmetryAround(core.position, FlowIndex::Core, 70, 140);
    return dome.coverage > 0.5 ? std::optional(turnBetween(core.opening, dome.angle)) : std::nullopt;
}

PatternClass classify(const SingularPoints& points, const FlowField& flow) {
    if (points.cores.size() == 2 || points.deltas.size() == 2) {
        return PatternClass::Whorl;
    }
    if (points.cores.empty()) {
        // A fragment has no core either, so an arch must show its summit with ridges all around.
        const bool showsSummit =
            points.deltas.empty() && points.greatestCurvature &&
            flow.symmetryAround(*points.greatestCurvature, FlowIndex::Core, 70, 110).coverage > 0.85;
        return showsSummit ? PatternClass::Arch : PatternClass::Unknown;
    }
    const FlowCore& core = points.cores.front();
    if (points.deltas.empty()) {
        const std::optional<double> slant = loopSlant(core, flow);
        if (!slant || std::abs(*slant) < radians(5)) {
            return PatternClass::Unknown;
        }
        return *slant < 0 ? PatternClass::LeftLoop : PatternClass::RightLoop;
    }
    const double deltaBearing = turnBetween(core.opening, angleOf(points.deltas.front() - core.position));
    if (std::abs(deltaBearing) < radians(10)) {
        return PatternClass::Arch; // Tented.
    }
    return deltaBearing > 0 ? PatternClass::LeftLoop : PatternClass::RightLoop;
}

} // namespace

SingularPoints findSingularPoints(const RidgeMaps& ridges) {
    const FlowField flow(ridges);
    const FlowField sharp = flow.smoothed(positionSigma);
    const FlowField smooth = flow.smoothed(detectionSigma);
    SingularPoints points;
    for (const FlowCandidate& core : convincingPoints(smooth, sharp, FlowIndex::Core)) {
        points.cores.push_back({core.position, core.symmetry.angle});
    }
    for (const FlowCandidate& delta : convincingPoints(smooth, sharp, FlowIndex::Delta)) {
        points.deltas.push_back(delta.position);
    }
    putUpperCoreFirst(points);
    points.greatestCurvature = flow.smoothed(curvatureSigma).sharpestRecurve();
    points.pattern = classify(points, flow);
    return points;
}

} // namespace ridgemark
