#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/tiff_file.h"
#include "engine/formats/stored_image.h"

#include <opencv2/core.hpp>

#include <bit>
#include <cmath>
#include <cstring>

namespace ridgemark {
namespace {

constexpr int mostTiffSamples = 8;

struct TiffSamples {
    int bits;
    bool floating;

    /// 8- and 16-bit integers are kept as they are. All others pass through floats.
    [[nodiscard]] int depth() const {
        if (floating || (bits != 8 && bits != 16)) {
            return CV_32F;
        }
        return bits == 8 ? CV_8U : CV_16U;
    }
};

/// Integers become shares of their full range.
void unpackTiffRow(const std::uint8_t* packed, TiffSamples samples, std::span<float> row) {
    const auto bits = static_cast<unsigned>(samples.bits);
    const std::uint64_t white = (std::uint64_t{1} << bits) - 1;
    std::uint64_t window = 0;
    unsigned held = 0;
    for (float& sample : row) {
        std::uint32_t value = 0;
        if (bits == 32) { // libtiff has put whole words in the machine's order.
            std::memcpy(&value, std::exchange(packed, packed + sizeof value), sizeof value);
        } else {
            for (; held < bits; held += 8) {
                window = window << 8U | *packed++;
            }
            held -= bits;
            value = static_cast<std::uint32_t>(window >> held & white);
        }
        sample = samples.floating ? std::bit_cast<float>(value) : static_cast<float>(value) / static_cast<float>(white);
        sample = std::isfinite(sample) ? sample : 0;
    }
}

cv::Mat readTiffPlane(const TiffFile& tiff, cv::Size size, TiffSamples samples, int channels, std::uint16_t plane) {
    TIFF* const handle = tiff.handle();
    const bool tiled = TIFFIsTiled(handle) != 0;
    const cv::Size piece =
        tiled ? checkedImageSize(tiff.field<std::uint32_t>(TIFFTAG_TILEWIDTH),
                                 tiff.field<std::uint32_t>(TIFFTAG_TILELENGTH))
              : checkedImageSize(size.width,
                                 std::min<std::uint32_t>(tiff.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), size.height));
    const tmsize_t rowBytes = (tmsize_t{piece.width} * channels * samples.bits + 7) / 8;
    cv::Mat pixels(size, CV_MAKETYPE(samples.depth(), channels));
    const bool inPlace = !tiled && samples.depth() != CV_32F;
    Bytes buffer(inPlace ? 0 : rowBytes * piece.height);

    for (int top = 0; top < size.height; top += piece.height) {
        for (int left = 0; left < size.width; left += piece.width) {
            cv::Mat part = pixels(cv::Rect({left, top}, piece) & cv::Rect({}, size));
            std::uint8_t* const target = inPlace ? part.data : buffer.data();
            const tmsize_t wanted = rowBytes * (tiled ? piece.height : part.rows);
            tiff.check(wanted ==
                       (tiled
                            ? TIFFReadEncodedTile(handle, TIFFComputeTile(handle, left, top, 0, plane), target, wanted)
                            : TIFFReadEncodedStrip(handle, TIFFComputeStrip(handle, top, plane), target, wanted)));
            for (int y = 0; !inPlace && y < part.rows; ++y) {
                if (samples.depth() == CV_32F) {
                    unpackTiffRow(target + y * rowBytes, samples,
                                  {part.ptr<float>(y), std::size_t(part.cols) * channels});
                } else {
                    std::memcpy(part.ptr(y), target + y * rowBytes, part.cols * part.elemSize());
                }
            }
        }
    }
    return pixels;
}

cv::Mat readTiffSamples(const TiffFile& tiff, cv::Size size, TiffSamples samples, int channels) {
    cv::Mat pixels;
    if (tiff.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE) {
        std::vector<cv::Mat> planes(channels);
        for (std::uint16_t plane = 0; cv::Mat & target : planes) {
            target = readTiffPlane(tiff, size, samples, 1, plane++);
        }
        cv::merge(planes, pixels);
    } else {
        pixels = readTiffPlane(tiff, size, samples, channels, 0);
    }
    if (pixels.depth() == CV_32F) {
        // Floats have no fixed white, and 32-bit integers seldom use their range.
        const double largest = cv::norm(pixels, cv::NORM_INF);
        const bool ownRange = samples.floating ? largest > 1 : samples.bits == 32 && largest > 0 && largest < 0.5;
        pixels.convertTo(pixels, CV_16U, 65535 / (ownRange ? largest : 1));
    }
    return pixels;
}

/// Zero for the kinds that are left to libtiff's own conversion.
int tiffColourChannels(int photometric) {
    switch (photometric) {
    case PHOTOMETRIC_MINISWHITE:
    case PHOTOMETRIC_MINISBLACK:
        return 1;
    case PHOTOMETRIC_RGB:
        return 3;
    case PHOTOMETRIC_SEPARATED:
        return 4;
    default:
        return 0;
    }
}

/// Other extra channels, such as an editor's saved selections, are no part of the picture.
int tiffAlphaKind(const TiffFile& tiff) {
    std::uint16_t count = 0;
    const std::uint16_t* kinds = nullptr;
    TIFFGetField(tiff.handle(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
    return count > 0 ? kinds[0] : EXTRASAMPLE_UNSPECIFIED;
}

cv::Mat tiffChannels(const cv::Mat& samples, int first, int count) {
    if (count == samples.channels()) {
        return samples;
    }
    cv::Mat chosen(samples.size(), CV_MAKETYPE(samples.depth(), count));
    std::vector<int> fromTo(2 * static_cast<std::size_t>(count));
    for (int channel = 0; channel < count; ++channel) {
        fromTo[2 * channel] = first + channel;
        fromTo[2 * channel + 1] = channel;
    }
    cv::mixChannels(samples, chosen, fromTo);
    return chosen;
}

/// Palettes, YCbCr, Lab and fewer than 8 bits.
cv::Mat decodeTiffAsRgba(const TiffFile& tiff, cv::Size size) {
    static_assert(std::endian::native == std::endian::little, "libtiff packs red into the low byte");
    cv::Mat pixels(size, CV_8UC4);
    tiff.check(TIFFReadRGBAImageOriented(tiff.handle(), size.width, size.height, pixels.ptr<std::uint32_t>(),
                                         tiff.field<std::uint16_t>(TIFFTAG_ORIENTATION), 1) == 1);
    return opaquePixels(pixels);
}

} // namespace

cv::Mat decodeTiffPage(const TiffFile& tiff, cv::Size size) {
    const int photometric = tiff.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC);
    const int format = tiff.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    const int channels = tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
    const TiffSamples kind{tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE), format == SAMPLEFORMAT_IEEEFP};
    const int colours = tiffColourChannels(photometric);
    const bool knownKind =
        kind.bits == 32 ? kind.floating || format == SAMPLEFORMAT_UINT : kind.bits <= 16 && format == SAMPLEFORMAT_UINT;
    if (!knownKind || channels < colours || channels > mostTiffSamples) {
        refuse(translatable("Engine", "This kind of TIFF sample is not supported. Save the image with 8 or 16 bits."));
    }
    if (colours == 0 || kind.bits < 8) {
        return decodeTiffAsRgba(tiff, size);
    }

    const cv::Mat samples = readTiffSamples(tiff, size, kind, channels);
    cv::Mat pixels = tiffChannels(samples, 0, colours);
    if (photometric == PHOTOMETRIC_MINISWHITE) {
        cv::bitwise_not(pixels, pixels);
    } else if (photometric == PHOTOMETRIC_SEPARATED) {
        pixels = coloursOfInks(pixels);
    }
    const int alphaKind = channels > colours ? tiffAlphaKind(tiff) : EXTRASAMPLE_UNSPECIFIED;
    if (alphaKind == EXTRASAMPLE_UNASSALPHA) {
        cv::merge(std::vector{pixels, tiffChannels(samples, colours, 1)}, pixels);
    } else if (alphaKind == EXTRASAMPLE_ASSOCALPHA) { // Already multiplied in, so only the white is missing.
        cv::Mat white;
        cv::merge(std::vector<cv::Mat>(pixels.channels(), ~tiffChannels(samples, colours, 1)), white);
        pixels += white;
    }
    return opaquePixels(pixels);
}

} // namespace ridgemark
