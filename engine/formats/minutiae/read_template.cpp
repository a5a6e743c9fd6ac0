#include "engine/formats/minutiae/templates.h"
#include "engine/formats/skin_position.h"
#include "engine/formats/stored_image.h"

namespace ridgemark {
namespace {

constexpr unsigned coordinateMask = 0x3FFF;

void readTemplateImageSize(ByteCursor& cursor, StoredMarks& view) {
    view.imageSize.width = cursor.u16();
    view.imageSize.height = cursor.u16();
}

void readTemplateResolution(ByteCursor& cursor, StoredMarks& view) {
    const double across = cursor.u16();
    const double down = cursor.u16();
    view.unitsPerInch = recordedPpi(across, down, LengthUnit::Centimetre);
    if (across != 0 && !view.unitsPerInch) {
        refuse(translatable("Engine", "The record's pixels are not square, which is not supported."));
    }
}

std::vector<SingularPoint> readSingularPoints(ByteCursor& area, TemplateFamily family, int angleBytes) {
    const unsigned header = area.u8();
    std::vector<SingularPoint> points(header & 0x0FU);
    for (SingularPoint& point : points) {
        const unsigned x = area.u16();
        point.position = Point(x & coordinateMask, area.u16() & coordinateMask);
        const bool hasAngles = (family == TemplateFamily::Iso ? x >> 14U : header >> 6U) == 1;
        area.skip(hasAngles ? angleBytes : 0);
    }
    return points;
}

/// Even the standards' own examples state the last lengths of a record a byte or two wrongly.
ByteCursor roughSection(ByteCursor& cursor, std::size_t stated) {
    constexpr std::size_t slack = 2;
    const bool reachesEnd = stated + slack >= cursor.remaining() && stated <= cursor.remaining() + slack;
    return cursor.section(reachesEnd ? cursor.remaining() : stated);
}

/// False if the areas do not fill the data, when each one's length counts this many bytes of its header.
bool readExtendedData(ByteCursor data, unsigned countedHeader, TemplateFamily family, Marks& marks) {
    Marks found;
    try {
        while (!data.atEnd()) {
            const unsigned type = data.u16();
            ByteCursor area = roughSection(data, data.u16() - countedHeader);
            if (type == templateCoreArea) {
                found.cores = readSingularPoints(area, family, 1);
                found.deltas = readSingularPoints(area, family, 3);
            }
        }
    } catch (const Error&) {
        return false;
    }
    marks.cores = found.cores;
    marks.deltas = found.deltas;
    return true;
}

/// The count, the minutiae and the extended data, which end a view in every edition.
void readViewMarks(ByteCursor& cursor, TemplateFamily family, bool hasQuality, Marks& marks) {
    marks.minutiae.resize(cursor.u8());
    for (Minutia& minutia : marks.minutiae) {
        const unsigned typeAndX = cursor.u16();
        minutia.type = minutiaTypeNumbered(typeAndX >> 14U);
        minutia.position = Point(typeAndX & coordinateMask, cursor.u16() & coordinateMask);
        minutia.angle = angleOfSteps(cursor.u8(), angleStepsOf(family));
        minutia.quality = qualityOfPercent(hasQuality ? cursor.u8() : 0);
    }
    const ByteCursor data = roughSection(cursor, cursor.atEnd() ? 0 : cursor.u16());
    // Writers differ on whether an area's length counts its header.
    if (!readExtendedData(data, 4, family, marks)) {
        readExtendedData(data, 0, family, marks);
    }
}

/// ISO 2005 and ANSI 2004, which share a version number and differ in the width of the length.
std::vector<StoredMarks> readEarlyTemplate(ByteCursor cursor) {
    const unsigned first = cursor.at(8).u16();
    const bool longAnsi = first == 0 && cursor.at(10).u16() < 24;
    const TemplateFamily family = first >= 26 || longAnsi ? TemplateFamily::Ansi : TemplateFamily::Iso;
    StoredMarks common{.format = family == TemplateFamily::Iso ? "ISO/IEC 19794-2:2005" : "ANSI INCITS 378-2004"};
    cursor.skip(family == TemplateFamily::Iso ? 14 : 16).skip(longAnsi ? 4 : 0);
    readTemplateImageSize(cursor, common);
    readTemplateResolution(cursor, common);
    std::vector<StoredMarks> views(cursor.u8(), common);
    cursor.skip(1);
    for (StoredMarks& view : views) {
        view.name = skinPositionName(cursor.u8());
        readViewMarks(cursor.skip(2), family, true, view.marks);
    }
    return views;
}

std::vector<StoredMarks> readAnsi2009(ByteCursor cursor) {
    // The draft of 2007 has a header one byte shorter, so its zero byte lies where the count of views now does.
    const bool draft = cursor.at(19).u8() == 0;
    std::vector<StoredMarks> views(cursor.skip(draft ? 18 : 19).u8(), {.format = "ANSI INCITS 378-2009"});
    cursor.skip(1);
    for (StoredMarks& view : views) {
        view.name = skinPositionName(cursor.u8());
        readTemplateImageSize(cursor.skip(7), view);
        readTemplateResolution(cursor, view);
        readViewMarks(cursor, TemplateFamily::Ansi, true, view.marks);
    }
    return views;
}

/// It shares its version number with ANSI 2009, but only its views have lengths, which add up to the record's.
bool isIso2011(ByteCursor cursor) {
    constexpr std::uint32_t shortestView = 34;
    const std::uint64_t length = cursor.at(8).u32();
    std::uint64_t end = 15;
    for (int left = cursor.at(12).u16(); left > 0; --left) {
        const std::uint32_t view = end + 4 <= cursor.remaining() ? cursor.at(end).u32() : 0;
        if (view < shortestView) {
            return false;
        }
        end += view;
    }
    return end == length;
}

std::vector<StoredMarks> readIso2011(ByteCursor cursor) {
    std::vector<StoredMarks> views(cursor.skip(12).u16(), {.format = "ISO/IEC 19794-2:2011"});
    const bool certified = cursor.u8() != 0;
    for (StoredMarks& view : views) {
        ByteCursor fields = cursor.section(cursor.u32() - 4);
        fields.skip(14);              // The time and the sensor.
        fields.skip(5 * fields.u8()); // Quality blocks.
        fields.skip(certified ? 3 * fields.u8() : 0);
        view.name = skinPositionName(fields.u8());
        readTemplateResolution(fields.skip(1), view);
        readTemplateImageSize(fields.skip(1), view);
        const bool hasQuality = fields.u8() / 16 == 6;
        readViewMarks(fields, TemplateFamily::Iso, hasQuality, view.marks);
    }
    return views;
}

} // namespace

std::vector<StoredMarks> readTemplate(ByteView file) {
    const ByteCursor cursor(file);
    const std::string_view version = textOf(cursor.at(templateSignature.size()).take(3));
    if (version == " 20" || version == "020") {
        return readEarlyTemplate(cursor);
    }
    if (version == "030" && isIso2011(cursor)) {
        return readIso2011(cursor);
    }
    if (version != "030" && version != "035") {
        refuse(translatable("Engine", "This edition of the ISO or ANSI minutiae record is not supported."));
    }
    ByteCursor(file).skip(cursor.at(8).u32() - 2); // A cut ISO 2011 record must not pass for an ANSI one.
    return readAnsi2009(cursor);
}

} // namespace ridgemark
