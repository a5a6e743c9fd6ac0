#include "engine/formats/raster/decoded_pixels.h"

#include "engine/formats/stored_image.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <opencv2/core.hpp>

#include <limits>
#include <mutex>

namespace ridgemark {
namespace {

template <typename Sample>
bool hasColour(const cv::Mat& pixels) {
    const int channels = pixels.channels();
    for (int y = 0; channels >= 3 && y < pixels.rows; ++y) {
        const auto* pixel = pixels.ptr<Sample>(y);
        for (int x = 0; x < pixels.cols; ++x, pixel += channels) {
            if (pixel[0] != pixel[1] || pixel[0] != pixel[2]) {
                return true;
            }
        }
    }
    return false;
}

template <typename Sample>
cv::Mat overWhite(const cv::Mat& pixels) {
    constexpr std::uint32_t white = std::numeric_limits<Sample>::max();
    const int channels = pixels.channels();
    const int kept = hasColour<Sample>(pixels) ? 3 : 1;
    if (kept == channels) {
        return pixels;
    }
    cv::Mat opaque(pixels.size(), CV_MAKETYPE(pixels.depth(), kept));
    for (int y = 0; y < pixels.rows; ++y) {
        const auto* pixel = pixels.ptr<Sample>(y);
        auto* out = opaque.ptr<Sample>(y);
        for (int x = 0; x < pixels.cols; ++x, pixel += channels) {
            const std::uint32_t alpha = channels % 2 == 0 ? pixel[channels - 1] : white;
            for (int channel = 0; channel < kept; ++channel) {
                *out++ = static_cast<Sample>(white - ((white - pixel[channel]) * alpha + white / 2) / white);
            }
        }
    }
    return opaque;
}

/// Converts to a layout that OpenCV has too, without colour management, and returns OpenCV's type for it.
int convertToPlainLayout(QImage& image) {
    if (image.format() == QImage::Format_Grayscale8 || image.format() == QImage::Format_Grayscale16) {
        return image.depth() == 8 ? CV_8UC1 : CV_16UC1;
    }
    if (image.depth() <= 32) {
        image.convertTo(image.hasAlphaChannel() ? QImage::Format_RGBA8888 : QImage::Format_RGBX8888);
        return CV_8UC4;
    }
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_RGBA64 : QImage::Format_RGBX64);
    return CV_16UC4;
}

} // namespace

cv::Mat opaquePixels(const cv::Mat& pixels) {
    return pixels.depth() == CV_8U ? overWhite<std::uint8_t>(pixels) : overWhite<std::uint16_t>(pixels);
}

cv::Mat bigEndianPixels(ByteCursor samples, cv::Size size, int type) {
    cv::Mat pixels(size, type);
    const std::size_t count = pixels.total() * pixels.channels();
    if (pixels.depth() == CV_8U) {
        std::ranges::copy(samples.take(count), pixels.data);
    } else {
        std::generate_n(pixels.ptr<std::uint16_t>(), count, [&samples] { return samples.u16(); });
    }
    return pixels;
}

cv::Mat coloursOfInks(const cv::Mat& inks) {
    std::vector<cv::Mat> planes;
    cv::split(~inks, planes);
    const cv::Mat notBlack = planes.back();
    planes.pop_back();
    for (cv::Mat& plane : planes) {
        cv::multiply(plane, notBlack, plane, inks.depth() == CV_8U ? 1.0 / 255 : 1.0 / 65535);
    }
    cv::Mat colours;
    cv::merge(planes, colours);
    return colours;
}

cv::Mat decodeWithQt(ByteView file, const char* format) {
    // Qt's own limit is 128 MB. Ours has been checked already, and this is what it needs at 16 bytes a pixel.
    static std::once_flag limitRaised;
    std::call_once(limitRaised, [] { QImageReader::setAllocationLimit(4096); });

    QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(file.data()), std::ssize(file));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(false);
    QImage image;
    if (!reader.read(&image)) {
        refuseDamaged(QByteArray(format).toUpper().toStdString());
    }
    const int type = convertToPlainLayout(image);
    const cv::Mat view(image.height(), image.width(), type, image.bits(),
                       static_cast<std::size_t>(image.bytesPerLine()));
    return view.channels() == 1 ? view.clone() : opaquePixels(view);
}

} // namespace ridgemark
