#include "engine/preparation/print_scale.h"

#include "engine/preparation/adjusted_geometry.h"
#include "engine/preparation/ridge_spacing.h"

#include <cmath>

namespace ridgemark {
namespace {

constexpr double usualPeriodMillimetres = 0.46;
/// A tag is plausible if it makes the ridge period lie between these.
constexpr double finestPeriodMillimetres = 0.27;
constexpr double widestPeriodMillimetres = 0.73;

/// Cameras and editors write tags up to this, whatever the scale.
constexpr double highestHabitualPpi = 350;
constexpr double lowestScannerPpi = 250;
constexpr double highestScannerPpi = 10000;

// Ridge periods in pixels. The ranges are wide, so that every impression of a finger falls in the same one.
constexpr double finestPeriodAt500 = 5.85;
constexpr double widestPeriodAt500 = 14.2;
constexpr double widestPeriodAt1000 = 24.5;
/// Below this, a scan at 300 ppi is likelier than fine ridges at 500.
constexpr double widestPeriodAt300 = 7.2;

double ppiFromPeriod(double period) {
    if (period >= finestPeriodAt500 && period <= widestPeriodAt1000) {
        return period <= widestPeriodAt500 ? 500 : 1000;
    }
    return 10 * std::round(period * millimetresPerInch / usualPeriodMillimetres / 10);
}

bool periodFitsTag(double period, double ppi) {
    const double millimetres = Scale{ppi}.millimetres(period);
    return millimetres >= finestPeriodMillimetres && millimetres <= widestPeriodMillimetres;
}

/// A quick measure serves where its error cannot change the answer.
std::optional<RidgeSpacing> settledSpacing(const cv::Mat& pixels, std::optional<double> expectedPeriod) {
    std::optional<RidgeSpacing> spacing = measureRidgeSpacing(pixels, expectedPeriod);
    const double usual = expectedPeriod.value_or(Scale{}.pixels(usualPeriodMillimetres));
    if (spacing && (spacing->period < 0.75 * usual || spacing->period > 1.3 * usual)) {
        spacing->period = refineRidgePeriod(pixels, spacing->period);
    }
    return spacing;
}

/// Within the region first, since the rest of a photograph may hold other patterns.
std::optional<RidgeSpacing> ridgeSpacingOf(const Print& print, std::optional<double> expectedPeriod) {
    const cv::Mat& pixels = print.image->pixels;
    if (print.region.empty()) {
        return settledSpacing(pixels, expectedPeriod);
    }
    const std::optional<RidgeSpacing> inside = settledSpacing(pixels(regionBounds(print)), expectedPeriod);
    if (inside && inside->firm) {
        return inside;
    }
    const std::optional<RidgeSpacing> anywhere = settledSpacing(pixels, expectedPeriod);
    return inside && !(anywhere && anywhere->firm) ? inside : anywhere;
}

} // namespace

Scale scaleOf(const Print& print) {
    if (print.scale) {
        return *print.scale;
    }
    const Scale tag{print.image->recordedPpi.value_or(0), ScaleSource::Recorded};
    if (tag.ppi > highestHabitualPpi && tag.ppi <= highestScannerPpi) {
        const std::optional<RidgeSpacing> ridges = ridgeSpacingOf(print, tag.pixels(usualPeriodMillimetres));
        const bool contradicted = ridges && ridges->firm && !periodFitsTag(ridges->period, tag.ppi);
        return contradicted ? Scale{ppiFromPeriod(ridges->period)} : tag;
    }
    const std::optional<RidgeSpacing> ridges = ridgeSpacingOf(print, std::nullopt);
    if (!ridges) {
        return {};
    }
    const bool coarseScan =
        tag.ppi >= lowestScannerPpi && ridges->period < widestPeriodAt300 && periodFitsTag(ridges->period, tag.ppi);
    return coarseScan ? tag : Scale{ppiFromPeriod(ridges->period)};
}

} // namespace ridgemark
