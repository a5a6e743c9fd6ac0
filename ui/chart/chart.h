#pragma once

#include "engine/matching/match.h"
#include "ui/document/print_state.h"

#include <QByteArray>
#include <QImage>

namespace ridgemark {

struct ChartSide {
    Print print;
    PrintState state;
    BaseLayer layer = BaseLayer::Original;
    Affine orientation{}; ///< Only its turning and mirroring count.
};

struct ChartPair {
    QString label;
    Minutia questioned;
    Minutia known;
    bool estimate = false; ///< The known end is where the classic SOM put it, and no minutia.
};

/// Two prints side by side at one scale, with their numbered pairs. It holds all that it draws, so a job can take it.
struct Chart {
    ChartSide questioned;
    ChartSide known;
    std::vector<ChartPair> pairs{};
    bool examinersPairs = false; ///< Otherwise they are the machine's.
};

/// The match's pairs, under the labels that the window gives them.
[[nodiscard]] std::vector<ChartPair> proposedPairs(const Match& match, const std::vector<Minutia>& questioned,
                                                   const std::vector<Minutia>& known);

/// A print as its adjustments show it. One with no scale of its own needs findings. Slow for a large image.
[[nodiscard]] ChartSide chartSideOf(const Print& print, const Marks& marks,
                                    std::shared_ptr<const Findings> findings = {});
/// The machine's pairs, with the questioned print turned to lie like the known one.
[[nodiscard]] Chart chartOf(ChartSide questioned, ChartSide known, const Match& match);

/// In the units of paintChart.
inline constexpr QSize chartSize{1288, 790};

/// Fills a device of chartSize, or one that the painter scales to it. Fonts need a QGuiApplication.
void paintChart(QPainter& painter, const Chart& chart);

struct ChartImage {
    QImage image;
    std::optional<double> ppi; ///< Pixels per inch of skin; empty if either print's scale is an estimate.
};

[[nodiscard]] ChartImage renderChart(const Chart& chart);

enum class ChartFormat : std::uint8_t { Png, Svg, Pdf };

/// By the extension. Throws a usage Error for any other.
[[nodiscard]] ChartFormat chartFormatOf(const QString& path);
[[nodiscard]] QByteArray encodeChart(const Chart& chart, ChartFormat format);

} // namespace ridgemark
