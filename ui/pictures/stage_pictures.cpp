#include "ui/pictures/stage_pictures.h"

#include "engine/workflows/analyse_print.h"
#include "ui/pictures/inks.h"

#include <opencv2/core.hpp>

#include <array>

namespace ridgemark {
namespace {

cv::Mat toBytes(const cv::Mat& values, double gain, double offset) {
    cv::Mat bytes;
    values.convertTo(bytes, CV_8U, gain, offset);
    return bytes;
}

/// One colour, as opaque as the bytes say.
cv::Mat tinted(const cv::Mat& opacity, QColor colour) {
    const std::array channels{toBytes(opacity, colour.redF(), 0), toBytes(opacity, colour.greenF(), 0),
                              toBytes(opacity, colour.blueF(), 0), opacity};
    cv::Mat pixels;
    cv::merge(channels.data(), channels.size(), pixels);
    return pixels;
}

} // namespace

const ImagePyramid* StagePictures::base(BaseLayer layer) const {
    const std::array<const ImagePyramid*, 6> pictures{nullptr, &adjusted, &normalised, &enhanced, &binary, &thinned};
    const ImagePyramid* picture = pictures.at(static_cast<std::size_t>(layer));
    return picture != nullptr && !picture->empty() ? picture : nullptr;
}

StagePictures makeStagePictures(const Analysis& analysis) {
    const Affine toOriginal = analysis.working.fromOriginal.inverse();
    StagePictures pictures{.adjusted = ImagePyramid(analysis.working.grey, toOriginal)};
    if (analysis.cannotAssess) {
        return pictures;
    }
    // Every stage shows dark ridges on light, like ink.
    const RidgeMaps& ridges = analysis.ridges;
    pictures.normalised = ImagePyramid(toBytes(ridges.normalised, -70, 128), toOriginal);
    cv::Mat enhanced = toBytes(ridges.enhanced, -110, 128);
    enhanced.setTo(255, ridges.enhanced == 0);
    pictures.enhanced = ImagePyramid(enhanced, toOriginal);
    pictures.binary = ImagePyramid(toBytes(ridges.binary, -1, 255), toOriginal);
    pictures.thinned = ImagePyramid(toBytes(analysis.thinned, -1, 255), toOriginal);
    pictures.thinnedOverlay = ImagePyramid(tinted(analysis.thinned, ink::skeleton), toOriginal);

    constexpr double cellMiddle = (cellSize - 1) / 2.0;
    const Affine fromCells =
        Affine::similarity(cellSize, 0).then(Affine::translation({cellMiddle, cellMiddle})).then(toOriginal);
    pictures.areaOverlay = ImagePyramid(tinted(toBytes(ridges.area, -0.5, 127.5), ink::outsideArea), fromCells);
    const cv::Mat doubt = toBytes(ridges.quality, -170, 170) & ridges.area;
    pictures.qualityOverlay = ImagePyramid(tinted(doubt, ink::poorQuality), fromCells);
    return pictures;
}

} // namespace ridgemark
