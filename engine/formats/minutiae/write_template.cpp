#include "engine/core/scale.h"
#include "engine/formats/byte_writer.h"
#include "engine/formats/minutiae/templates.h"

namespace ridgemark {
namespace {

constexpr int longestTemplateSide = 16383;
constexpr std::size_t mostTemplateMinutiae = 255;
constexpr std::size_t mostTemplateCores = 15;
constexpr unsigned unknownVendor = 0x0103;

Bytes coresAndDeltasArea(const MarksToWrite& source) {
    ByteWriter points;
    for (const std::vector<SingularPoint>* kind : {&source.marks.cores, &source.marks.deltas}) {
        const auto kept = std::span(*kind).first(std::min(kind->size(), mostTemplateCores));
        points.u8(kept.size());
        for (const SingularPoint& point : kept) {
            const cv::Point pixel = nearestPixel(point.position, source.imageSize);
            points.u16(pixel.x).u16(pixel.y);
        }
    }
    const Bytes payload = points.finish();
    return ByteWriter().u16(templateCoreArea).u16(4 + payload.size()).bytes(payload).finish();
}

} // namespace

EncodedFile writeTemplate(const MarksToWrite& source, TemplateFamily family) {
    const int perCentimetre = cvRound(requiredPpi(source) * 10 / millimetresPerInch);
    if (std::max(source.imageSize.width, source.imageSize.height) > longestTemplateSide) {
        refuse(translatable("Engine", "The format holds no image with a side above 16383 pixels."));
    }
    EncodedFile file;
    const std::vector<Minutia> minutiae = bestMinutiae(source.marks.minutiae, mostTemplateMinutiae, file.warnings);

    ByteWriter body;
    body.u16(0).u16(source.imageSize.width).u16(source.imageSize.height).u16(perCentimetre).u16(perCentimetre);
    body.u8(1).u8(0);                           // One view,
    body.u8(0).u8(0).u8(0).u8(minutiae.size()); // of an unknown finger, with no quality.
    for (const Minutia& minutia : minutiae) {
        static_assert(static_cast<int>(MinutiaType::Ending) == 1 && static_cast<int>(MinutiaType::Bifurcation) == 2);
        const cv::Point pixel = nearestPixel(minutia.position, source.imageSize);
        body.u16(static_cast<unsigned>(minutia.type) << 14U | static_cast<unsigned>(pixel.x)).u16(pixel.y);
        body.u8(angleInSteps(minutia.angle, angleStepsOf(family))).u8(percentOfQuality(minutia.quality));
    }
    // ISO 2005 readers disagree about the lengths in extended data, and strict ANSI ones want a core in it.
    const bool withCores = family == TemplateFamily::Ansi && !source.marks.cores.empty();
    const Bytes extended = withCores ? coresAndDeltasArea(source) : Bytes();
    const Bytes fields = body.u16(extended.size()).bytes(extended).finish();

    ByteWriter record;
    record.text(templateSignature).text(" 20").u8(0);
    if (family == TemplateFamily::Iso) {
        record.u32(12 + fields.size());
    } else {
        record.u16(14 + fields.size()).u16(unknownVendor).u16(0);
    }
    file.bytes = record.bytes(fields).finish();
    return file;
}

} // namespace ridgemark
