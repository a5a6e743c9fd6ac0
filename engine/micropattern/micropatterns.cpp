#include "engine/micropattern/micropatterns.h"

#include "engine/core/scale.h"

namespace ridgemark {
namespace {

/// A block and a half.
constexpr double confirmationMillimetres = 1.5;

/// The flow gives the position in every case: it is finer than a block, and does not need an upright print.
std::optional<ReferencePoint> chooseReference(const CoreSearch& search, const SingularPoints& singular) {
    if (!singular.cores.empty()) {
        const Point core = singular.cores.front().position;
        const bool confirmed =
            search.blocks && distance(search.blocks->core.centre(), core) <= Scale{}.pixels(confirmationMillimetres);
        return ReferencePoint{core, confirmed ? ReferenceSource::ConfirmedCore : ReferenceSource::FlowCore};
    }
    if (singular.greatestCurvature) {
        return ReferencePoint{*singular.greatestCurvature, ReferenceSource::GreatestCurvature};
    }
    return std::nullopt;
}

} // namespace

Micropatterns findMicropatterns(const cv::Mat1b& workingGrey, const RidgeMaps& ridges) {
    Micropatterns found;
    found.image = makeMicropatternImage(workingGrey, ridges);
    found.search = searchForCore(found.image);
    found.singular = findSingularPoints(ridges);
    found.reference = chooseReference(found.search, found.singular);
    return found;
}

} // namespace ridgemark
