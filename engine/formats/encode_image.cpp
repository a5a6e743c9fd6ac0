#include "engine/formats/encode_image.h"

#include "engine/core/scale.h"
#include "engine/formats/byte_writer.h"
#include "engine/formats/raster/tiff_file.h"

#include <QScopeGuard>

#include <png.h>
#include <zlib.h>

#include <bit>

namespace ridgemark {
namespace {

Bytes encodePng(const cv::Mat& pixels, std::optional<double> ppi) {
    const auto fail = [](png_structp, png_const_charp cause) {
        refuse(translatable("Engine", "The image cannot be encoded: %1."), {cause});
    };
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr);
    png_infop header = png_create_info_struct(writer);
    const auto release = qScopeGuard([&] { png_destroy_write_struct(&writer, &header); });
    ByteWriter file;
    png_set_write_fn(
        writer, &file,
        [](png_structp target, png_bytep bytes, std::size_t count) {
            static_cast<ByteWriter*>(png_get_io_ptr(target))->bytes({bytes, count});
        },
        [](png_structp) {});
    png_set_user_limits(writer, pixels.cols, pixels.rows);
    png_set_IHDR(writer, header, pixels.cols, pixels.rows, pixels.depth() == CV_16U ? 16 : 8,
                 pixels.channels() == 3 ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (ppi) {
        const png_uint_32 perMetre = cvRound(Scale{*ppi}.pixels(1000));
        png_set_pHYs(writer, header, perMetre, perMetre, PNG_RESOLUTION_METER);
    }
    // Searching for repeats takes several times as long, and saves little on ridges.
    png_set_filter(writer, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_UP);
    png_set_compression_strategy(writer, Z_RLE);
    png_write_info(writer, header);
    if constexpr (std::endian::native == std::endian::little) {
        png_set_swap(writer);
    }
    for (int y = 0; y < pixels.rows; ++y) {
        png_write_row(writer, pixels.ptr(y));
    }
    png_write_end(writer, nullptr);
    return file.finish();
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
