#include "engine/formats/stored_image.h"

#include <cmath>

namespace ridgemark {

cv::Size checkedImageSize(std::uint64_t width, std::uint64_t height) {
    if (width == 0 || height == 0) {
        refuse(translatable("Engine", "The file is damaged: its image has no width or no height."));
    }
    if (static_cast<double>(width) * static_cast<double>(height) > maximumPixels) {
        refuse(translatable("Engine", "The image has %1 x %2 pixels, which is above the limit of 250 megapixels."),
               {std::to_string(width), std::to_string(height)});
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

std::optional<double> recordedPpi(double acrossPerUnit, double downPerUnit, LengthUnit unit) {
    const bool square = std::abs(acrossPerUnit - downPerUnit) <= 0.01 * acrossPerUnit;
    if (unit == LengthUnit::None || !square || acrossPerUnit <= 0 || !std::isfinite(acrossPerUnit)) {
        return std::nullopt;
    }
    if (unit == LengthUnit::Inch) {
        return acrossPerUnit;
    }
    // Metric tags are whole numbers, so 500 ppi is written as 196 or 197 per centimetre, or 19685 per metre.
    const double unitsPerInch = millimetresPerInch / (unit == LengthUnit::Centimetre ? 10 : 1000);
    const double ppi = acrossPerUnit * unitsPerInch;
    for (const double step : {50.0, 1.0}) {
        const double round = step * std::round(ppi / step);
        if (round > 0 && std::abs(ppi - round) < unitsPerInch) {
            return round;
        }
    }
    return ppi;
}

LengthUnit lengthUnitNumbered(std::uint64_t number, std::uint64_t numberOfNone) {
    if (number == numberOfNone + 1) {
        return LengthUnit::Inch;
    }
    return number == numberOfNone + 2 ? LengthUnit::Centimetre : LengthUnit::None;
}

void refuseDamaged(const std::string& format) {
    refuse(translatable("Engine", "The file is damaged: its %1 data cannot be decoded."), {format});
}

} // namespace ridgemark
