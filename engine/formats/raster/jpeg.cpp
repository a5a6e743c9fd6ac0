#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/exif.h"
#include "engine/formats/raster/raster_formats.h"

#include <opencv2/core.hpp>

#include <cstdio>
#include <memory>

// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

// Decoded by libjpeg itself, because Qt fills in a damaged part with grey and reports success.
namespace ridgemark {
namespace {

constexpr int jpegEndOfImage = 0xD9;

void onJpegMessage(j_common_ptr decoder, int level) {
    constexpr int mostPaddingBytes = 64;
    const jpeg_error_mgr& report = *decoder->err;
    const int code = report.msg_code;
    const bool dataLeftOver = code == JWRN_EXTRANEOUS_DATA && report.msg_parm.i[1] == jpegEndOfImage &&
                              report.msg_parm.i[0] > mostPaddingBytes;
    const bool dataLost = code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC ||
                          code == JWRN_JPEG_EOF || code == JWRN_BOGUS_PROGRESSION;
    if (level < 0 && (dataLost || dataLeftOver)) {
        refuseDamaged("JPEG");
    }
}

cv::Mat decodeJpeg(ByteView file) {
    jpeg_error_mgr errors{};
    jpeg_decompress_struct decoder{};
    decoder.err = jpeg_std_error(&errors);
    errors.error_exit = [](j_common_ptr) { refuseDamaged("JPEG"); };
    errors.emit_message = onJpegMessage;
    jpeg_create_decompress(&decoder);
    const std::unique_ptr<jpeg_decompress_struct, decltype(&jpeg_destroy_decompress)> owner(&decoder,
                                                                                            jpeg_destroy_decompress);
    jpeg_mem_src(&decoder, file.data(), file.size());
    jpeg_read_header(&decoder, TRUE);
    const cv::Size size = checkedImageSize(decoder.image_width, decoder.image_height);
    jpeg_start_decompress(&decoder);
    cv::Mat pixels(size, CV_8UC(decoder.output_components));
    for (int y = 0; y < pixels.rows; ++y) {
        JSAMPROW row = pixels.ptr(y);
        jpeg_read_scanlines(&decoder, &row, 1);
    }
    jpeg_finish_decompress(&decoder);
    if (pixels.channels() == 4 && decoder.saw_Adobe_marker != FALSE) { // Adobe stores inks inverted.
        cv::bitwise_not(pixels, pixels);
    }
    return opaquePixels(pixels.channels() == 4 ? coloursOfInks(pixels) : pixels);
}

cv::Size readJpegFrame(int marker, ByteCursor frame) {
    if (marker % 4 == 3) {
        refuseLosslessJpeg();
    }
    if (const int bits = frame.u8(); bits != 8) {
        refuse(translatable("Engine", "JPEG with %1 bits a sample is not supported."), {std::to_string(bits)});
    }
    const std::uint16_t height = frame.u16();
    const cv::Size size = checkedImageSize(frame.u16(), height);
    if (const int components = frame.u8(); components == 2 || components > 4) {
        refuseDamaged("JPEG");
    }
    return size;
}

} // namespace

void refuseLosslessJpeg() {
    refuse(translatable("Engine", "Lossless JPEG is not supported. Ask for the image as PNG, TIFF or JPEG 2000."));
}

StoredImage readJpeg(ByteView file) {
    StoredImage image{.encoding = {"JPEG", "JPEG", 8, true}, .decode = [file] { return decodeJpeg(file); }};
    ByteView exif;
    ByteCursor cursor = ByteCursor(file).at(2);
    for (int marker = 0; marker != jpegEndOfImage;) {
        cursor.takeUntil(0xFF);
        while ((marker = cursor.u8()) == 0xFF) {
        }
        if (marker < 0xC0 || (marker >= 0xD0 && marker <= jpegEndOfImage)) {
            continue; // Coded data, or a marker that has no length.
        }
        ByteCursor segment = cursor.section(cursor.u16() - 2U);
        if (marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
            image.size = readJpegFrame(marker, segment);
        } else if (marker == 0xE0 && segment.startsWith("JFIF")) {
            const LengthUnit unit = lengthUnitNumbered(segment.skip(7).u8(), 0);
            const double across = segment.u16();
            image.ppi = recordedPpi(across, segment.u16(), unit);
        } else if (marker == 0xE1 && segment.startsWith("Exif") && exif.empty()) {
            exif = segment.rest();
        }
    }
    if (image.size.empty()) {
        refuseDamaged("JPEG");
    }
    applyExif(image, exif);
    return image;
}

} // namespace ridgemark
