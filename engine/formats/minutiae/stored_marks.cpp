#include "engine/formats/minutiae/stored_marks.h"

#include "engine/core/angles.h"

#include <algorithm>
#include <cmath>

namespace ridgemark {
namespace {

template <typename SomeMarks, typename Visit>
void forEachMark(SomeMarks& marks, const Visit& visit) {
    std::ranges::for_each(marks.minutiae, visit);
    std::ranges::for_each(marks.cores, visit);
    std::ranges::for_each(marks.deltas, visit);
}

/// The image's size is surer than its resolution, which may be an estimate.
double pixelsPerUnit(const StoredMarks& stored, cv::Size image, double ppi) {
    if (!stored.imageSize.empty()) {
        const double across = static_cast<double>(image.width) / stored.imageSize.width;
        if (std::abs(across * stored.imageSize.height - image.height) <= 1 + across) {
            return across;
        }
    }
    return stored.unitsPerInch ? ppi / *stored.unitsPerInch : 1;
}

} // namespace

Marks placedOnImage(const StoredMarks& stored, cv::Size image, double ppi) {
    const int originRow = stored.origin == RowOrigin::LastRow ? image.height - 1 : image.height;
    // Pixels of another size share the image's corner. Lengths without a size start at the first pixel's centre.
    const Affine map =
        Affine::similarity(pixelsPerUnit(stored, image, ppi), 0, stored.imageSize.empty() ? Point() : Point(-0.5, -0.5))
            .then(Affine::translation(Point(0, stored.origin == RowOrigin::FirstRow ? 0 : originRow)));
    Marks marks = stored.marks;
    std::uint32_t lastId = 0;
    forEachMark(marks, [&](auto& mark) {
        mark.id = MarkId{++lastId};
        mark.position = map(mark.position);
        mark.origin = MarkOrigin::Imported;
    });
    return marks;
}

void checkMarksFit(const StoredMarks& stored, cv::Size image, double ppi) {
    constexpr double sizeTolerance = 0.05; // Scanners and encoders pad or trim a few rows.
    const cv::Size2d implied = cv::Size2d(stored.imageSize) * pixelsPerUnit(stored, image, ppi);
    if (!stored.imageSize.empty() && std::max(std::abs(implied.width / image.width - 1),
                                              std::abs(implied.height / image.height - 1)) > sizeTolerance) {
        refuse(translatable("Engine", "The minutiae belong to an image of %1 x %2 pixels, and this one has %3 x %4."),
               {std::to_string(stored.imageSize.width), std::to_string(stored.imageSize.height),
                std::to_string(image.width), std::to_string(image.height)});
    }
    constexpr double margin = 3;
    const cv::Rect2d bounds(-margin, -margin, image.width + 2 * margin, image.height + 2 * margin);
    const Marks placed = placedOnImage(stored, image, ppi);
    forEachMark(placed, [&](const auto& mark) {
        if (!bounds.contains(mark.position)) {
            refuse(translatable("Engine", "A mark at %1, %2 lies outside the image. The file belongs to another image, "
                                          "or the image's scale is wrong."),
                   {std::to_string(std::llround(mark.position.x)), std::to_string(std::llround(mark.position.y))});
        }
    });
}

cv::Size impliedImageSize(const StoredMarks& stored, double ppi) {
    constexpr double longestSide = 1e6;
    const double scale = ppi / stored.unitsPerInch.value_or(ppi);
    if (!stored.imageSize.empty()) {
        return cv::Size2d(stored.imageSize) * scale;
    }
    Point farthest;
    forEachMark(stored.marks, [&](const auto& mark) {
        farthest = {std::max(farthest.x, mark.position.x), std::max(farthest.y, std::abs(mark.position.y))};
    });
    return {cvCeil(std::min(farthest.x * scale, longestSide)) + 1,
            cvCeil(std::min(farthest.y * scale, longestSide)) + 1};
}

double requiredPpi(const MarksToWrite& source) {
    if (!source.ppi) {
        throw Error(ErrorKind::Usage,
                    {translatable("Engine", "This format records the resolution, and that of the print is not known. "
                                            "Set, measure or confirm it first (on the command line, with --ppi).")});
    }
    return *source.ppi;
}

std::vector<Minutia> bestMinutiae(std::vector<Minutia> minutiae, std::size_t most, std::vector<Message>& warnings) {
    if (minutiae.size() > most) {
        warnings.push_back(
            {translatable("Engine", "The format holds only %1 minutiae, so the clearest of the %2 were kept."),
             {std::to_string(most), std::to_string(minutiae.size())}});
        std::ranges::sort(minutiae, std::greater{}, &Minutia::quality);
        minutiae.resize(most);
    }
    return minutiae;
}

int angleInSteps(double angle, int stepsPerTurn) {
    return cvRound(wrapAngle(angle) * stepsPerTurn / (2 * pi)) % stepsPerTurn;
}

double angleOfSteps(double steps, int stepsPerTurn) {
    return wrapAngle(steps, stepsPerTurn) * 2 * pi / stepsPerTurn;
}

cv::Point nearestPixel(Point position, cv::Size image) {
    return {std::clamp(cvRound(position.x), 0, image.width - 1), std::clamp(cvRound(position.y), 0, image.height - 1)};
}

MinutiaType minutiaTypeNumbered(unsigned number) {
    if (number == 1) {
        return MinutiaType::Ending;
    }
    return number == 2 ? MinutiaType::Bifurcation : MinutiaType::Unknown;
}

} // namespace ridgemark
