#pragma once

#include "engine/core/marks.h"
#include "engine/core/message.h"
#include "engine/formats/byte_cursor.h"

namespace ridgemark {

/// Where y is zero. It always runs downwards, so from the bottom it is negative.
enum class RowOrigin : std::uint8_t { FirstRow, LastRow, BelowLastRow };

/// The marks of one print, in the units and frame that their file uses.
struct StoredMarks {
    Marks marks{};
    std::optional<double> unitsPerInch{}; ///< None: the units are the image's pixels, whatever their size.
    cv::Size imageSize{};                 ///< In those units; empty if the file does not say.
    RowOrigin origin = RowOrigin::FirstRow;
    std::string format{};
    Message name{};
};

/// In the pixels of an image of this size and resolution, as imported marks with identifiers from 1.
[[nodiscard]] Marks placedOnImage(const StoredMarks& stored, cv::Size image, double ppi);

/// Refuses marks that were evidently made on another image.
void checkMarksFit(const StoredMarks& stored, cv::Size image, double ppi);

/// The size of the marks' image at this resolution or, if that is not recorded, the least that holds them.
[[nodiscard]] cv::Size impliedImageSize(const StoredMarks& stored, double ppi);

/// Marks on their way into a file, in the pixels of their image.
struct MarksToWrite {
    Marks marks{};
    cv::Size imageSize{};
    std::optional<double> ppi{}; ///< Only one that is known.
};

/// The contents of a file to write, and what its format could not hold.
struct EncodedFile {
    Bytes bytes{};
    std::vector<Message> warnings{};
};

/// For the formats that record a resolution. Throws a usage Error if it is not known.
[[nodiscard]] double requiredPpi(const MarksToWrite& source);

/// If there are more than a format holds, keeps those of the highest quality and adds a warning.
[[nodiscard]] std::vector<Minutia> bestMinutiae(std::vector<Minutia> minutiae, std::size_t most,
                                                std::vector<Message>& warnings);

/// An angle as a whole number of steps, of which this many make a turn.
[[nodiscard]] int angleInSteps(double angle, int stepsPerTurn);
[[nodiscard]] double angleOfSteps(double steps, int stepsPerTurn);

/// The pixel of the image nearest to a position.
[[nodiscard]] cv::Point nearestPixel(Point position, cv::Size image);

/// ISO and ANSI number the types 0 (other), 1 (ending) and 2 (bifurcation).
[[nodiscard]] MinutiaType minutiaTypeNumbered(unsigned number);

/// From 1 to 100. Other values mean that no quality was reported, which says nothing against the minutia.
[[nodiscard]] inline double qualityOfPercent(int percent) {
    return percent >= 1 && percent <= 100 ? percent / 100.0 : 1;
}

[[nodiscard]] inline int percentOfQuality(double quality) {
    return std::clamp(cvRound(100 * quality), 1, 100);
}

} // namespace ridgemark
