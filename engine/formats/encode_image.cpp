#include "engine/formats/encode_image.h"

#include "engine/core/scale.h"
#include "engine/formats/byte_writer.h"
#include "engine/formats/raster/tiff_file.h"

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

/// A QImage always has a resolution, and Qt always writes it, so the tag is taken out afterwards.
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

Bytes encodePng(const cv::Mat& pixels, std::optional<double> ppi) {
    QImage image = copyToQImage(pixels);
    if (ppi) {
        image.setDotsPerMeterX(cvRound(*ppi * 1000 / millimetresPerInch));
        image.setDotsPerMeterY(image.dotsPerMeterX());
    }
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setCompression(20); // Of 100. More takes several times as long, and saves little on ridges.
    if (!writer.write(image)) {
        refuse(translatable("Engine", "The image cannot be encoded: %1."), {writer.errorString().toStdString()});
    }
    const ByteView png = bytesOf({buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
    return ppi ? Bytes(png.begin(), png.end()) : withoutPngResolution(png);
}

Bytes encodeTiff(const cv::Mat& pixels, std::optional<double> ppi) {
    TiffFile tiff;
    TIFF* const handle = tiff.handle();
    TIFFSetField(handle, TIFFTAG_IMAGEWIDTH, pixels.cols);
    TIFFSetField(handle, TIFFTAG_IMAGELENGTH, pixels.rows);
    TIFFSetField(handle, TIFFTAG_BITSPERSAMPLE, pixels.depth() == CV_16U ? 16 : 8);
    TIFFSetField(handle, TIFFTAG_SAMPLESPERPIXEL, pixels.channels());
    TIFFSetField(handle, TIFFTAG_PHOTOMETRIC, pixels.channels() == 3 ? PHOTOMETRIC_RGB : PHOTOMETRIC_MINISBLACK);
    TIFFSetField(handle, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(handle, TIFFTAG_ROWSPERSTRIP, TIFFDefaultStripSize(handle, 0));
    if (ppi) {
        TIFFSetField(handle, TIFFTAG_XRESOLUTION, *ppi);
        TIFFSetField(handle, TIFFTAG_YRESOLUTION, *ppi);
        TIFFSetField(handle, TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH);
    }
    cv::Mat row; // libtiff may write to what it is given.
    for (int y = 0; y < pixels.rows; ++y) {
        pixels.row(y).copyTo(row);
        tiff.check(TIFFWriteScanline(handle, row.data, y, 0) == 1);
    }
    return tiff.finishWriting();
}

} // namespace

Bytes encodeImage(const cv::Mat& pixels, LosslessFormat format, std::optional<double> ppi) {
    return format == LosslessFormat::Png ? encodePng(pixels, ppi) : encodeTiff(pixels, ppi);
}

} // namespace ridgemark
