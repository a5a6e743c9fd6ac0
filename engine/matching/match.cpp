#include "engine/matching/match.h"

namespace ridgemark {

void Match::map(const Affine& questionedMap, const Affine& knownMap) {
    const auto mapAll = [&](auto& places) {
        for (auto& place : places) {
            place.questioned = questionedMap(place.questioned);
            place.known = knownMap(place.known);
        }
    };
    mapAll(pairs);
    mapAll(mesh);
    if (trace) {
        trace->map(questionedMap, knownMap);
    }
}

} // namespace ridgemark
