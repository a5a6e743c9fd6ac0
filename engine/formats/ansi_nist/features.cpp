#include "engine/formats/ansi_nist/features.h"

#include "engine/formats/ansi_nist/ansi_nist.h"
#include "engine/formats/skin_position.h"

namespace ridgemark {
namespace {

MinutiaType minutiaTypeLettered(std::string_view letter, std::string_view endingLetter) {
    if (letter == endingLetter) {
        return MinutiaType::Ending;
    }
    return letter == "B" ? MinutiaType::Bifurcation : MinutiaType::Unknown;
}

template <typename PositionOf>
void readNistSingularPoints(const NistRecord& record, int coreField, Marks& marks, const PositionOf& positionOf) {
    for (const int field : {coreField, coreField + 1}) {
        for (const NistSubfield& point : record.subfields(field)) {
            (field == coreField ? marks.cores : marks.deltas).push_back({.position = positionOf(point)});
        }
    }
}

Point nistPoint(const NistSubfield& subfield, std::size_t firstItem = 0) {
    return {1.0 * subfield.number(firstItem), 1.0 * subfield.number(firstItem + 1)};
}

/// The Extended Feature Set, whose positions count from the corner of its region of interest.
StoredMarks readEfs(const NistRecord& record) {
    StoredMarks stored{.unitsPerInch = nistUnitsPerInch,
                       .format = "ANSI/NIST EFS",
                       .name = skinPositionName(record.first(302).number(0, 0))};
    const Point corner(record.first(300).number(2, 0), record.first(300).number(3, 0));
    for (const NistSubfield& minutia : record.subfields(331)) {
        stored.marks.minutiae.push_back({.position = corner + nistPoint(minutia),
                                         .angle = angleOfSteps(minutia.number(2), 360),
                                         .type = minutiaTypeLettered(minutia.text(3), "E")});
    }
    readNistSingularPoints(record, 320, stored.marks,
                           [corner](const NistSubfield& point) { return corner + nistPoint(point); });
    return stored;
}

/// ANSI INCITS 378, as text.
StoredMarks readM1(const NistRecord& record) {
    StoredMarks stored{.unitsPerInch = nistPpi(record, 130),
                       .imageSize = {record.first(128).number(0, 0), record.first(129).number(0, 0)},
                       .format = "ANSI/NIST M1",
                       .name = skinPositionName(record.first(134).number(0, 0))};
    for (const NistSubfield& minutia : record.subfields(137)) {
        stored.marks.minutiae.push_back({.position = nistPoint(minutia, 1),
                                         .angle = angleOfSteps(minutia.number(3), 180),
                                         .type = minutiaTypeNumbered(minutia.number(4, 0)),
                                         .quality = qualityOfPercent(minutia.number(5, 0))});
    }
    readNistSingularPoints(record, 139, stored.marks, [](const NistSubfield& point) { return nistPoint(point); });
    return stored;
}

/// The FBI's block and the legacy one run x, y and the angle together. The legacy one measures from the bottom of
/// the image, and points the other way.
StoredMarks readPackedBlock(const NistRecord& record, bool legacy) {
    constexpr std::size_t angleDigits = 3;
    const auto unpack = [legacy](const NistSubfield& subfield, std::string_view digits) {
        if (digits.size() != 8 && digits.size() != 10) {
            subfield.refuseValue();
        }
        const double y = subfield.numberOf(digits.substr(digits.size() / 2));
        return Point(subfield.numberOf(digits.substr(0, digits.size() / 2)), legacy ? -y : y);
    };
    StoredMarks stored{.unitsPerInch = nistUnitsPerInch,
                       .origin = legacy ? RowOrigin::LastRow : RowOrigin::FirstRow,
                       .format = legacy ? "ANSI/NIST legacy" : "ANSI/NIST IAFIS",
                       .name = skinPositionName(record.first(legacy ? 6 : 14).number(0, 0))};
    for (const NistSubfield& minutia : record.subfields(legacy ? 12 : 23)) {
        const std::string_view digits = minutia.text(1);
        const std::size_t angleAt = std::max(digits.size(), angleDigits) - angleDigits;
        stored.marks.minutiae.push_back(
            {.position = unpack(minutia, digits.substr(0, angleAt)),
             .angle = angleOfSteps(minutia.numberOf(digits.substr(angleAt)) + (legacy ? 180 : 0), 360),
             .type = minutiaTypeLettered(minutia.text(3), "A")});
    }
    readNistSingularPoints(record, legacy ? 8 : 21, stored.marks,
                           [&](const NistSubfield& point) { return unpack(point, point.text(0)); });
    return stored;
}

} // namespace

std::optional<double> nistPpi(const NistRecord& record, int unitField) {
    return recordedPpi(record.first(unitField + 1).number(0, 0), record.first(unitField + 2).number(0, 0),
                       lengthUnitNumbered(record.first(unitField).number(0, 0), 0));
}

std::optional<StoredMarks> readNistFeatures(const NistRecord& record) {
    if (record.type != 9) {
        return std::nullopt;
    }
    // An EFS block may describe only the region, and leave the minutiae to another block.
    const bool others = record.has(137) || record.has(23) || record.has(12);
    if (record.has(331) || (record.has(300) && !others)) {
        return readEfs(record);
    }
    if (!others) {
        return std::nullopt;
    }
    return record.has(137) ? readM1(record) : readPackedBlock(record, !record.has(23));
}

std::vector<StoredMarks> readAnsiNistMarks(ByteView file) {
    std::vector<StoredMarks> sets;
    for (const NistRecord& record : readNistRecords(file)) {
        if (std::optional<StoredMarks> stored = readNistFeatures(record)) {
            sets.push_back(std::move(*stored));
        }
    }
    return sets;
}

} // namespace ridgemark
