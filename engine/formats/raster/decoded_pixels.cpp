#include "engine/formats/raster/decoded_pixels.h"

#include <opencv2/core.hpp>

#include <limits>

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

cv::Mat1b packedSamples(ByteView rows, cv::Size size, unsigned bits, std::size_t rowBytes) {
    cv::Mat1b samples(size);
    ByteCursor cursor(rows);
    for (int y = 0; y < samples.rows; ++y) {
        const ByteView row = cursor.take(rowBytes);
        for (int x = 0; x < samples.cols; ++x) {
            samples(y, x) = packedSample(row, x, bits);
        }
    }
    return samples;
}

} // namespace ridgemark
