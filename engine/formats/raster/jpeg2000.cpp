#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/raster_formats.h"

#include <opencv2/core.hpp>
#include <openjpeg.h>

#include <cmath>
#include <memory>

namespace ridgemark {
namespace {

constexpr const char* jpeg2000Name = "JPEG 2000";

template <typename Object>
using OpenJpegOwner = std::unique_ptr<Object, void (*)(Object*)>;

OpenJpegOwner<opj_stream_t> openJpegStream(ByteCursor& cursor) {
    OpenJpegOwner<opj_stream_t> stream(opj_stream_create(std::size_t{1} << 16U, OPJ_TRUE), opj_stream_destroy);
    opj_stream_set_user_data(stream.get(), &cursor, nullptr);
    opj_stream_set_user_data_length(stream.get(), cursor.remaining());
    opj_stream_set_read_function(stream.get(), [](void* buffer, OPJ_SIZE_T wanted, void* data) {
        auto& source = *static_cast<ByteCursor*>(data);
        const ByteView bytes = source.take(std::min(wanted, source.remaining()));
        std::ranges::copy(bytes, static_cast<std::uint8_t*>(buffer));
        return bytes.empty() ? static_cast<OPJ_SIZE_T>(-1) : bytes.size();
    });
    opj_stream_set_skip_function(stream.get(), [](OPJ_OFF_T count, void* data) -> OPJ_OFF_T {
        auto& source = *static_cast<ByteCursor*>(data);
        if (static_cast<std::uint64_t>(count) > source.remaining()) {
            return -1;
        }
        source.skip(count);
        return count;
    });
    opj_stream_set_seek_function(stream.get(), [](OPJ_OFF_T offset, void* data) -> OPJ_BOOL {
        auto& source = *static_cast<ByteCursor*>(data);
        if (static_cast<std::uint64_t>(offset) > source.position() + source.remaining()) {
            return OPJ_FALSE;
        }
        source = source.at(offset);
        return OPJ_TRUE;
    });
    return stream;
}

cv::Mat pixelsOfComponents(const opj_image_t& image, cv::Size size) {
    const std::span components(image.comps, image.numcomps);
    const auto whole = [size](const opj_image_comp_t& component) {
        return component.data != nullptr && cv::Size2l(component.w, component.h) == cv::Size2l(size) &&
               component.prec <= 16;
    };
    if (components.empty() || components.size() > 4 || !whole(components[0])) {
        refuseDamaged(jpeg2000Name);
    }
    // The first component of a YCC or subsampled image is its luminance.
    const bool luminanceOnly = image.color_space == OPJ_CLRSPC_SYCC || !std::ranges::all_of(components, whole);
    const bool deep = components[0].prec > 8;
    std::vector<cv::Mat> planes;
    for (const opj_image_comp_t& component : components.first(luminanceOnly ? 1 : components.size())) {
        const double levels = std::exp2(component.prec);
        const double gain = (deep ? 65535 : 255) / (levels - 1);
        cv::Mat1i(size.height, size.width, component.data)
            .convertTo(planes.emplace_back(), deep ? CV_16U : CV_8U, gain, component.sgnd != 0 ? gain * levels / 2 : 0);
    }
    cv::Mat pixels;
    cv::merge(planes, pixels);
    return opaquePixels(image.color_space == OPJ_CLRSPC_CMYK && planes.size() == 4 ? coloursOfInks(pixels) : pixels);
}

cv::Mat decodeJpeg2000(ByteView file, OPJ_CODEC_FORMAT format, cv::Size size) {
    ByteCursor cursor(file);
    const OpenJpegOwner<opj_stream_t> stream = openJpegStream(cursor);
    const OpenJpegOwner<opj_codec_t> codec(opj_create_decompress(format), opj_destroy_codec);
    opj_dparameters_t parameters;
    opj_set_default_decoder_parameters(&parameters);
    opj_setup_decoder(codec.get(), &parameters);
    opj_decoder_set_strict_mode(codec.get(), OPJ_TRUE);
    opj_image_t* header = nullptr;
    const bool opened = opj_read_header(stream.get(), codec.get(), &header) != 0;
    const OpenJpegOwner<opj_image_t> image(header, opj_image_destroy);
    if (!opened || opj_decode(codec.get(), stream.get(), image.get()) == 0 ||
        opj_end_decompress(codec.get(), stream.get()) == 0) {
        refuseDamaged(jpeg2000Name);
    }
    return pixelsOfComponents(*image, size);
}

/// The contents of the first box of this type.
std::optional<ByteCursor> findJp2Box(std::optional<ByteCursor> boxes, std::string_view wanted) {
    while (boxes && !boxes->atEnd()) {
        const std::uint64_t length = boxes->u32();
        const std::string_view type = textOf(boxes->take(4));
        const std::uint64_t contents = length == 1 ? boxes->number(8) - 16 : length - 8;
        const ByteCursor box = boxes->section(length == 0 ? boxes->remaining() : contents);
        if (type == wanted) {
            return box;
        }
    }
    return std::nullopt;
}

std::optional<double> jp2Ppi(ByteView file) {
    const std::optional<ByteCursor> resolutions = findJp2Box(findJp2Box(ByteCursor(file), "jp2h"), "res ");
    for (const std::string_view captureThenDisplay : {"resc", "resd"}) {
        if (std::optional<ByteCursor> box = findJp2Box(resolutions, captureThenDisplay)) {
            const auto perMetre = [&box](int axis) {
                const double exponent = static_cast<std::int8_t>(box->at(8 + axis).u8());
                return box->at(4 * axis).u16() * std::pow(10, exponent) / std::max<int>(box->at(4 * axis + 2).u16(), 1);
            };
            return recordedPpi(perMetre(1), perMetre(0), LengthUnit::Metre);
        }
    }
    return std::nullopt;
}

StoredImage readCodestream(ByteCursor stream) {
    constexpr int imageSize = 0xFF51;
    constexpr int codingStyle = 0xFF52;
    constexpr int firstTile = 0xFF90;
    if (textOf(stream.rest()).rfind("\xFF\xD9") == std::string_view::npos) {
        refuseCutShort();
    }
    StoredImage image{.encoding = {jpeg2000Name, jpeg2000Name}};
    for (int marker = stream.skip(2).u16(); marker != firstTile; marker = stream.u16()) {
        const ByteCursor segment = stream.section(stream.u16() - 2U);
        if (marker == imageSize) {
            image.size = checkedImageSize(segment.at(2).u32() - segment.at(10).u32(),
                                          segment.at(6).u32() - segment.at(14).u32());
            image.encoding.bitsPerSample = segment.at(36).u8() % 128 + 1;
            if (segment.at(34).u16() > 4) {
                refuseDamaged(jpeg2000Name);
            }
        } else if (marker == codingStyle) {
            image.encoding.lossy = segment.at(9).u8() == 0; // The irreversible wavelet.
            image.encoding.mayBeCut = !image.encoding.lossy;
        }
    }
    if (image.size.empty()) {
        refuseDamaged(jpeg2000Name);
    }
    return image;
}

} // namespace

StoredImage readJpeg2000(ByteView file) {
    const bool bare = textOf(file).starts_with("\xFF\x4F");
    const std::optional<ByteCursor> codestream = bare ? ByteCursor(file) : findJp2Box(ByteCursor(file), "jp2c");
    if (!codestream) {
        refuseCutShort();
    }
    StoredImage image = readCodestream(*codestream);
    image.ppi = bare ? std::nullopt : jp2Ppi(file);
    image.decode = [=, size = image.size] { return decodeJpeg2000(file, bare ? OPJ_CODEC_J2K : OPJ_CODEC_JP2, size); };
    return image;
}

} // namespace ridgemark
