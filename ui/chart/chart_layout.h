#pragma once

#include "engine/casework/casework.h"

#include <QRectF>

namespace ridgemark {

struct Chart;

/// Where the parts of a chart go, in the units of chartSize.
class ChartLayout {
public:
    /// The band around each picture that holds the numbers.
    static constexpr double numberRoom = 34;

    explicit ChartLayout(const Chart& chart);

    [[nodiscard]] static QRectF picture(Role role);
    /// From a print's original pixels.
    [[nodiscard]] const Affine& toChart(Role role) const { return toChart_.at(static_cast<std::size_t>(role)); }
    /// Pixels per inch of skin, when the chart is made of pixels: no fewer than either print has, within reason.
    [[nodiscard]] double ppi() const { return ppi_; }
    [[nodiscard]] double pixelsPerUnit() const;

private:
    std::array<Affine, roles.size()> toChart_;
    double sideMillimetres_ = 0;
    double ppi_ = workingPpi;
};

/// A place around the picture for each mark's number, such that the lines to them are short, do not cross
/// and, where there is room, pass no other mark.
[[nodiscard]] std::vector<QPointF> numberPlaces(const std::vector<QPointF>& marks, const QRectF& picture);

} // namespace ridgemark
