#include "engine/matching/guided/pairing.h"

namespace ridgemark {
namespace {

// In pixels. Pressure moves an ending along its ridge, or joins it to the next ridge half a period away.
constexpr float toleranceAlong = Lattice::searchRadius;
constexpr float toleranceAcross = 7.5F;
constexpr float toleranceCosine = 0.75F;

float closenessTo(const Landmark& other, cv::Point2f position, cv::Point2f heading) {
    const cv::Point2f offset = other.position - position;
    const float along = other.heading.dot(offset) / toleranceAlong;
    const float across = (other.heading.x * offset.y - other.heading.y * offset.x) / toleranceAcross;
    const float turn = (1 - other.heading.dot(heading)) / (1 - toleranceCosine);
    return 1 - std::sqrt(along * along + across * across + std::max(turn, 0.0F));
}

} // namespace

std::optional<Partner> findPartner(const Landmark& landmark, const LocalMap& expected, const GuidedPrint& other) {
    cv::Point2f heading = expected.linear * landmark.heading;
    heading /= std::sqrt(heading.dot(heading));
    Partner best;
    for (const std::int32_t candidate : other.lattice.landmarksNear(expected.position)) {
        const float closeness = closenessTo(other.landmarks[candidate], expected.position, heading);
        if (closeness > best.closeness) {
            best = {candidate, closeness};
        }
    }
    return best.closeness > 0 ? std::optional(best) : std::nullopt;
}

} // namespace ridgemark
