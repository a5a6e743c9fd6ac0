#include "engine/casework/print_place.h"

#include <algorithm>
#include <cstring>

namespace ridgemark {

bool ofOneImage(const Print& a, const Print& b) {
    const cv::Mat& first = a.image->pixels;
    const cv::Mat& second = b.image->pixels;
    bool same = first.size() == second.size() && first.type() == second.type();
    for (int row = 0; same && first.data != second.data && row < first.rows; ++row) {
        same = std::memcmp(first.ptr(row), second.ptr(row), first.cols * first.elemSize()) == 0;
    }
    return same;
}

cv::Rect placeOnImage(const Print& print) {
    cv::Rect bounds;
    for (const Point corner : print.region) {
        bounds |= cv::Rect(cvRound(corner.x), cvRound(corner.y), 1, 1);
    }
    const cv::Rect whole({}, print.image->pixels.size());
    return print.region.empty() ? whole : bounds & whole;
}

bool inTheSamePlace(const Print& a, const Print& b) {
    const cv::Rect first = placeOnImage(a);
    const cv::Rect second = placeOnImage(b);
    return 2 * (first & second).area() >= std::min(first.area(), second.area()) && ofOneImage(a, b);
}

} // namespace ridgemark
