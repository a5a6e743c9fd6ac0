#include "engine/evaluation/minutia_tally.h"

#include "engine/core/angles.h"
#include "engine/core/scale.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace ridgemark {

void MinutiaTally::add(const std::vector<Minutia>& minutiae, std::vector<Minutia> partners, const cv::Mat1b& mask) {
    for (const Minutia& minutia : minutiae) {
        if (mask(cv::Point(minutia.position)) == 0) {
            continue;
        }
        const auto separation = [&minutia](const Minutia& other) {
            const bool aligned = std::abs(turnBetween(minutia.angle, other.angle)) <= radians(30);
            return aligned ? distance(minutia.position, other.position) : HUGE_VAL;
        };
        const auto nearest = std::ranges::min_element(partners, {}, separation);
        ++total;
        if (nearest != partners.end() && separation(*nearest) <= Scale{}.pixels(0.5)) {
            ++paired;
            partners.erase(nearest);
        }
    }
}

cv::Mat1b awayFromTheEdge(const cv::Mat1b& contact) {
    cv::Mat1b inner;
    cv::erode(contact, inner, cv::getStructuringElement(cv::MORPH_ELLIPSE, {33, 33}), {-1, -1}, 1, cv::BORDER_CONSTANT,
              0);
    return inner;
}

} // namespace ridgemark
