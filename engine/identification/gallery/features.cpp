#include "engine/identification/gallery/features.h"

#include "engine/formats/encode_image.h"
#include "engine/matching/guided/guided_print.h"

#include <opencv2/imgproc.hpp>

#include <cstring>
#include <numeric>

namespace ridgemark {
namespace {

constexpr double thumbnailSide = 128;

struct GuidedHeader {
    std::uint64_t checksum = 0; ///< Of all that follows it.
    std::int32_t columns = 0;
    std::int32_t rows = 0;
};

template <typename Value>
QByteArray rawBytes(const std::vector<Value>& values) {
    static_assert(std::is_trivially_copyable_v<Value>);
    return {reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(Value))};
}

template <typename Value>
std::vector<Value> rawValues(QByteArrayView bytes) {
    std::vector<Value> values(bytes.size() / sizeof(Value));
    std::copy_n(bytes.data(), values.size() * sizeof(Value), reinterpret_cast<char*>(values.data()));
    return values;
}

std::uint64_t checksumOf(QByteArrayView guided) {
    const auto words = rawValues<std::uint32_t>(guided.sliced(sizeof(GuidedHeader::checksum)));
    return std::reduce(words.begin(), words.end(), std::uint64_t{1});
}

} // namespace

StoredFeatures storeFeatures(const GuidedPrint& print, const cv::Mat1b& workingGrey) {
    const PhaseMap& phases = print.phases;
    QByteArray guided =
        rawBytes<GuidedHeader>({{0, phases.columns, phases.rows}}) + rawBytes(phases.cells) + rawBytes(print.landmarks);
    const std::uint64_t checksum = checksumOf(guided);
    std::memcpy(guided.data(), &checksum, sizeof checksum);
    return {rawBytes(makeIndexEntry(print)), guided, thumbnailPng(workingGrey)};
}

QByteArray thumbnailPng(const cv::Mat1b& grey) {
    const double reduction = thumbnailSide / std::max(grey.cols, grey.rows);
    cv::Mat1b thumbnail;
    cv::resize(grey, thumbnail, {cvCeil(grey.cols * reduction), cvCeil(grey.rows * reduction)}, 0, 0, cv::INTER_AREA);
    return rawBytes(encodeImage(thumbnail, LosslessFormat::Png, {}));
}

std::optional<IndexEntry> restoreIndexEntry(const QByteArray& bytes) {
    if (bytes.size() % sizeof(LandmarkGroup) != 0 || bytes.size() / sizeof(LandmarkGroup) > mostIndexGroups) {
        return std::nullopt;
    }
    return rawValues<LandmarkGroup>(bytes);
}

std::optional<GuidedPrint> restoreGuidedPrint(const QByteArray& bytes) {
    constexpr qsizetype headerSize = sizeof(GuidedHeader);
    if (bytes.size() < headerSize) {
        return std::nullopt;
    }
    const auto [checksum, columns, rows] = rawValues<GuidedHeader>(bytes.first(headerSize)).front();
    const QByteArrayView rest = QByteArrayView(bytes).sliced(headerSize);
    constexpr qsizetype cellBytes = sizeof(PhaseCell);
    const qsizetype cells = qsizetype{columns} * rows;
    if (checksum != checksumOf(bytes) || std::min(columns, rows) <= 2 * PhaseMap::margin ||
        cells > rest.size() / cellBytes) {
        return std::nullopt;
    }
    return GuidedPrint({columns, rows, rawValues<PhaseCell>(rest.first(cells * cellBytes))},
                       rawValues<Landmark>(rest.sliced(cells * cellBytes)));
}

} // namespace ridgemark
