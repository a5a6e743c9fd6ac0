#include "engine/minutiae/extraction.h"

#include "engine/minutiae/thinning.h"
#include "engine/minutiae/verification.h"

namespace ridgemark {

Extraction extractMinutiae(const RidgeMaps& ridges) {
    Extraction extraction{thin(ridges.binary), {}, {}};
    std::vector<MinutiaCandidate> candidates = findCandidates(extraction.thinned);
    for (MinutiaCandidate& candidate : candidates) {
        candidate.minutia.quality = cellAt(ridges.quality, candidate.minutia.position);
    }
    const std::vector<std::optional<Rejection>> reasons = verify(candidates, ridges);
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (reasons[index]) {
            extraction.rejected.push_back({candidates[index].minutia, *reasons[index]});
        } else {
            extraction.minutiae.push_back(candidates[index].minutia);
        }
    }
    std::uint32_t count = 0;
    for (Minutia& minutia : extraction.minutiae) {
        minutia.id = MarkId{++count};
    }
    for (RejectedMinutia& rejected : extraction.rejected) {
        rejected.minutia.id = MarkId{++count};
    }
    return extraction;
}

} // namespace ridgemark
