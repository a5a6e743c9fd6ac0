#include "engine/inspection/ridge_count.h"

#include <algorithm>
#include <cmath>

namespace ridgemark {

RidgeCount countRidges(const RidgeMaps& ridges, Point from, Point to) {
    // A ridge begins above this and ends below its negative, so that a line along a ridge's edge counts it once.
    constexpr float firmLevel = 0.2F;
    constexpr float leastClearQuality = 0.2F;
    // A mark may lie this share of a period beside its own ridge.
    constexpr double ownRidgeShare = 0.4;

    const cv::Rect image({}, ridges.enhanced.size());
    const int steps = std::max(1, cvCeil(2 * distance(from, to)));
    const auto placeAt = [&](double step) { return from + (to - from) * (step / steps); };
    RidgeCount count;
    int entered = -1; // The step at which the line came onto the ridge that it is on.
    for (int step = 0; step <= steps; ++step) {
        const Point place = placeAt(step);
        const bool inArea = image.contains(place) && cellAt(ridges.area, place) != 0;
        count.clear = count.clear && inArea && cellAt(ridges.quality, place) >= leastClearQuality;
        const float level = inArea ? ridges.enhanced(cv::Point(place)) : -1;
        if (entered < 0 && level > firmLevel) {
            entered = step;
        } else if (entered >= 0 && level < -firmLevel) {
            const Point middle = placeAt((entered + step) / 2.0);
            const double reach = ownRidgeShare * cellAt(ridges.period, middle);
            if (entered > 0 && std::min(distance(middle, from), distance(middle, to)) > reach) {
                count.crossings.push_back(middle);
            }
            entered = -1;
        }
    }
    return count;
}

} // namespace ridgemark
