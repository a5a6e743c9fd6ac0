#include "engine/evaluation/protocol.h"

#include <algorithm>

namespace ridgemark {

std::vector<ProtocolPair> choosePairs(std::span<const std::string> labels, Protocol protocol) {
    std::vector<std::size_t> firstImpression;
    for (const std::string& label : labels) {
        firstImpression.push_back(std::ranges::find(labels, label) - labels.begin());
    }
    std::vector<ProtocolPair> pairs;
    for (std::size_t questioned = 0; questioned < labels.size(); ++questioned) {
        for (std::size_t known = questioned + 1; known < labels.size(); ++known) {
            const bool mated = firstImpression[questioned] == firstImpression[known];
            const bool bothFirst = firstImpression[questioned] == questioned && firstImpression[known] == known;
            if (protocol == Protocol::All || mated || bothFirst) {
                pairs.push_back({questioned, known, mated});
            }
        }
    }
    return pairs;
}

} // namespace ridgemark
