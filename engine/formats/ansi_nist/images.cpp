#include "engine/formats/ansi_nist/ansi_nist.h"
#include "engine/formats/ansi_nist/features.h"
#include "engine/formats/image_formats.h"
#include "engine/formats/raster/decoded_pixels.h"
#include "engine/formats/raster/raster_formats.h"
#include "engine/formats/skin_position.h"

#include <array>
#include <charconv>

namespace ridgemark {
namespace {

struct NistCompression {
    std::string_view field;  ///< As a tagged record names it.
    std::string_view format; ///< Of the file that the record holds.
    bool lossy;
};

/// In the order of Type-4's numbers.
constexpr std::array<NistCompression, 7> nistCompressions{{{"NONE", "", false},
                                                           {"WSQ20", "WSQ", true},
                                                           {"JPEGB", "JPEG", true},
                                                           {"JPEGL", "Lossless JPEG", false},
                                                           {"JP2", "JPEG 2000", true},
                                                           {"JP2L", "JPEG 2000", false},
                                                           {"PNG", "PNG", false}}};

/// What an image record says, whatever its type.
struct NistImage {
    cv::Size size;
    int bitsPerPixel;
    std::string compression;
    std::optional<double> ppi;
    Message name;
    ByteView data;
};

NistImage readType4(const NistRecord& record, const NistRecord& transaction) {
    ByteCursor header = ByteCursor(record.binary).at(6);
    const int position = header.u8();
    const bool scannedAt500 = header.skip(5).u8() == 0;
    const std::uint16_t width = header.u16();
    const cv::Size size = checkedImageSize(width, header.u16());
    const std::size_t compression = header.u8();

    const std::string_view resolution = transaction.first(12).text(0);
    double perMillimetre = 0;
    std::from_chars(resolution.data(), resolution.data() + resolution.size(), perMillimetre);
    const std::optional<double> ppi = recordedPpi(10 * perMillimetre, 10 * perMillimetre, LengthUnit::Centimetre);
    return {size,
            8,
            compression < nistCompressions.size() ? std::string(nistCompressions[compression].field)
                                                  : std::to_string(compression),
            !ppi && scannedAt500 ? std::optional(500.0) : ppi,
            skinPositionName(position),
            header.rest()};
}

NistImage readTaggedImage(const NistRecord& record) {
    const int position = record.first(13).number(0, 0);
    std::string compression(record.first(11).text(0).substr(0, 16)); // An unknown one is shown to the user.
    std::ranges::replace_if(compression, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    const bool unplacedLatent = record.type == 13 && (position == 0 || position == 18);
    return {checkedImageSize(static_cast<unsigned>(record.first(6).number(0)),
                             static_cast<unsigned>(record.first(7).number(0))),
            record.first(12).number(0, 8),
            compression,
            nistPpi(record, 8),
            unplacedLatent ? Message{translatable("Engine", "Latent mark")} : skinPositionName(position),
            bytesOf(record.fields.at(nistDataField))};
}

StoredImage readRawNistImage(const NistImage& record) {
    const int channels = record.bitsPerPixel == 24 || record.bitsPerPixel == 48 ? 3 : 1;
    const int bits = record.bitsPerPixel / channels;
    const int type = CV_MAKETYPE(bits > 8 ? CV_16U : CV_8U, channels);
    if (bits < 8 || bits > 16 ||
        record.data.size() != static_cast<std::size_t>(record.size.area()) * CV_ELEM_SIZE(type)) {
        refuse(translatable("Engine", "The file is damaged: an image does not have the size that its record states."));
    }
    return {.size = record.size, .encoding = {.bitsPerSample = bits}, .decode = [record, type] {
                return opaquePixels(bigEndianPixels(ByteCursor(record.data), record.size, type));
            }};
}

/// An image that we cannot decode is refused only when it is opened, so that the file's other images still open.
StoredImage readNistImageData(const NistImage& record) {
    const auto* const kind = std::ranges::find(
        nistCompressions, record.compression == "WSQ" ? "WSQ20" : record.compression, &NistCompression::field);
    if (kind == nistCompressions.end() || kind->field == "JPEGL") {
        return {.size = record.size,
                .encoding = {.compression = record.compression},
                .decode = [name = record.compression]() -> cv::Mat {
                    if (name == "JPEGL") {
                        refuseLosslessJpeg();
                    }
                    refuse(translatable("Engine", "The compression \"%1\" is not supported."), {name});
                }};
    }
    if (kind->format.empty()) {
        return readRawNistImage(record);
    }
    std::optional<std::vector<StoredImage>> inner = readImageFile(record.data);
    if (!inner || inner->size() != 1 || inner->front().encoding.format != kind->format) {
        refuse(translatable("Engine", "The file is damaged: an image is not the %1 that its record states."),
               {std::string(kind->format)});
    }
    StoredImage image = inner->front();
    if (image.size != record.size) {
        refuse(translatable("Engine", "The file is damaged: an image does not have the size that its record states."));
    }
    image.encoding.compression = kind->format;
    image.encoding.lossy = image.encoding.lossy || kind->lossy;
    image.encoding.mayBeCut = false; // The record says which it is.
    return image;
}

StoredImage storedNistImage(const NistImage& record) {
    StoredImage image = readNistImageData(record);
    image.encoding.format = "ANSI/NIST";
    image.ppi = record.ppi ? record.ppi : image.ppi;
    image.name = record.name;
    return image;
}

} // namespace

std::vector<StoredImage> readAnsiNistImages(ByteView file) {
    const std::vector<NistRecord> records = readNistRecords(file);
    std::map<int, StoredMarks> marksByIdc;
    for (const NistRecord& record : records) {
        if (std::optional<StoredMarks> stored = readNistFeatures(record)) {
            marksByIdc.emplace(record.idc, std::move(*stored));
        }
    }
    std::vector<StoredImage> images;
    for (const NistRecord& record : records) {
        // A record for a missing finger has no image.
        const bool tagged = record.type >= 13 && record.type <= 15 && record.has(nistDataField) &&
                            !record.fields.at(nistDataField).empty();
        if (record.type != 4 && !tagged) {
            continue;
        }
        StoredImage& image =
            images.emplace_back(storedNistImage(tagged ? readTaggedImage(record) : readType4(record, records.front())));
        if (const auto marks = marksByIdc.extract(record.idc)) {
            image.marks = placedOnImage(marks.mapped(), image.size, image.ppi.value_or(workingPpi));
        }
    }
    return images;
}

} // namespace ridgemark
