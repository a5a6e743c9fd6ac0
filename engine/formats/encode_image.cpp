#include "engine/formats/encode_image.h"

#include "engine/core/scale.h"
#include "engine/formats/byte_writer.h"

#include <QBuffer>
#include <QImage>
#include <QImageWriter>

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace ridgemark {
namespace {

QImage copyToQImage(const cv::Mat& pixels) {
    const bool deep = pixels.depth() == CV_16U;
    const bool colour = pixels.channels() == 3;
    const QImage::Format greyFormat = deep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8;
    const QImage::Format colourFormat = deep ? QImage::Format_RGBX64 : QImage::Format_RGB888;
    QImage image(pixels.cols, pixels.rows, colour ? colourFormat : greyFormat);
    cv::Mat view(pixels.size(), deep && colour ? CV_16UC4 : pixels.type(), image.bits(),
                 static_cast<std::size_t>(image.bytesPerLine()));
    if (deep && colour) {
        cv::cvtColor(pixels, view, cv::COLOR_RGB2RGBA);
    } else {
        pixels.copyTo(view);
    }
    return image;
}

/// QImage always has a resolution, and Qt always writes it, so the tag is taken out afterwards.
Bytes withoutPngResolution(ByteView png) {
    ByteCursor cursor(png);
    ByteWriter kept;
    kept.bytes(cursor.take(8));
    while (!cursor.atEnd()) {
        ByteCursor header = cursor;
        const ByteView chunk = cursor.take(std::uint64_t{header.u32()} + 12);
        if (!header.startsWith("pHYs")) {
            kept.bytes(chunk);
        }
    }
    return kept.finish();
}

} // namespace

Bytes encodeImage(const cv::Mat& pixels, LosslessFormat format, std::optional<double> ppi) {
    QImage image = copyToQImage(pixels);
    const int perMetre = static_cast<int>(std::lround(ppi.value_or(72) * 1000 / millimetresPerInch));
    image.setDotsPerMeterX(perMetre);
    image.setDotsPerMeterY(perMetre);
    QBuffer buffer;
    QImageWriter writer(&buffer, format == LosslessFormat::Png ? "png" : "tiff");
    if (!writer.write(image)) {
        refuse(translatable("Engine", "The image cannot be encoded: %1."), {writer.errorString().toStdString()});
    }
    const ByteView encoded = bytesOf({buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
    return format == LosslessFormat::Png && !ppi ? withoutPngResolution(encoded)
                                                 : Bytes(encoded.begin(), encoded.end());
}

} // namespace ridgemark
