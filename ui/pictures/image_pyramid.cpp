#include "ui/pictures/image_pyramid.h"

#include "ui/pictures/qt_geometry.h"

#include <QPainter>

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace ridgemark {
namespace {

constexpr int smallestLevelSide = 128;
/// Beyond this the examiner is looking at the pixels themselves, and smoothing would invent detail.
constexpr double sharpPixelZoom = 6;

/// A larger level keeps the pixels as they came, and only the part in view is converted, for each frame.
constexpr std::size_t mostWidenedPixels = 2'000'000;

/// A copy in one of the two formats that Qt draws fastest.
QImage displayImage(const cv::Mat& pixels) {
    QImage image(pixels.cols, pixels.rows,
                 pixels.channels() == 4 ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    cv::Mat target(pixels.size(), CV_8UC4, image.bits(), static_cast<std::size_t>(image.bytesPerLine()));
    const int colourConversion = pixels.channels() == 3 ? cv::COLOR_RGB2BGRA : cv::COLOR_RGBA2BGRA;
    cv::cvtColor(pixels, target, pixels.channels() == 1 ? cv::COLOR_GRAY2BGRA : colourConversion);
    return image;
}

} // namespace

ImagePyramid::ImagePyramid(const cv::Mat& pixels, const Affine& toOriginal, const Progress& progress) {
    if (pixels.empty()) {
        return;
    }
    cv::Mat level = pixels;
    while (true) {
        progress.reach(1 - static_cast<double>(level.total()) / static_cast<double>(pixels.total()));
        const double across = static_cast<double>(pixels.cols) / level.cols;
        const double down = static_cast<double>(pixels.rows) / level.rows;
        // Qt puts an image's corner at the origin, and Ridgemark the centre of its first pixel.
        const Affine toPixels{.linear = {across, 0, 0, down}, .shift = {-0.5, -0.5}};
        const bool large = level.total() > mostWidenedPixels;
        levels_.push_back(
            {large ? QImage() : displayImage(level), large ? level : cv::Mat(), toPixels.then(toOriginal)});
        if (std::min(level.cols, level.rows) < 2 * smallestLevelSide) {
            break;
        }
        cv::Mat half;
        cv::resize(level, half, level.size() / 2, 0, 0, cv::INTER_AREA);
        level = half;
    }
}

void ImagePyramid::paint(QPainter& painter, const Affine& originalToDevice) const {
    if (levels_.empty()) {
        return;
    }
    const double deviceZoom = originalToDevice.scale() * painter.device()->devicePixelRatio();
    const auto zoomOf = [&](const Level& level) { return level.toOriginal.scale() * deviceZoom; };
    // The smallest level that need not be enlarged.
    auto level = levels_.begin();
    while (level + 1 != levels_.end() && zoomOf(level[1]) <= 1) {
        ++level;
    }
    painter.save();
    painter.setTransform(toQt(level->toOriginal.then(originalToDevice)), true);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoomOf(*level) < sharpPixelZoom);
    if (level->pixels.empty()) {
        painter.drawImage(0, 0, level->image);
    } else {
        const QRect seen = painter.worldTransform()
                               .inverted()
                               .mapRect(QRectF(painter.viewport()))
                               .toAlignedRect()
                               .adjusted(-2, -2, 2, 2) &
                           QRect(0, 0, level->pixels.cols, level->pixels.rows);
        if (!seen.isEmpty()) {
            painter.drawImage(seen.topLeft(),
                              displayImage(level->pixels(cv::Rect(seen.x(), seen.y(), seen.width(), seen.height()))));
        }
    }
    painter.restore();
}

} // namespace ridgemark
