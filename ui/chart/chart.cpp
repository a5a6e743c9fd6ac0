#include "ui/chart/chart.h"

#include "engine/core/error.h"
#include "engine/formats/encode_image.h"
#include "engine/inspection/adjusted_view.h"
#include "ui/chart/chart_layout.h"
#include "ui/document/pairing.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace ridgemark {

std::vector<ChartPair> proposedPairs(const Match& match, const std::vector<Minutia>& questioned,
                                     const std::vector<Minutia>& known) {
    std::vector<ChartPair> pairs;
    for (std::size_t index = 0; index < match.pairs.size(); ++index) {
        if (const Correspondence& pair = match.pairs[index]; pair.settled && pair.questionedMark) {
            pairs.push_back({proposalLabel(index), *findMark(questioned, *pair.questionedMark),
                             pair.knownMark ? *findMark(known, *pair.knownMark) : Minutia{.position = pair.known},
                             !pair.knownMark});
        }
    }
    return pairs;
}

ChartSide chartSideOf(const Print& print, const Marks& marks, std::shared_ptr<const Findings> findings) {
    const PrintState state{makeOriginalPicture(print), changesTones(print) ? makeAdjustedPicture(print) : nullptr,
                           std::move(findings), marks};
    return {print, state, state.plainLayer(), orientationOf(print)};
}

Chart chartOf(ChartSide questioned, ChartSide known, const Match& match) {
    if (const std::optional<Deformation> deformation = Deformation::of(match)) {
        questioned.orientation = deformation->overall().then(known.orientation);
    }
    std::vector<ChartPair> pairs = proposedPairs(match, questioned.state.marks.minutiae, known.state.marks.minutiae);
    return {std::move(questioned), std::move(known), std::move(pairs)};
}

ChartImage renderChart(const Chart& chart) {
    const ChartLayout layout(chart);
    const double magnification = layout.pixelsPerUnit();
    QImage image(chartSize * magnification, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(magnification, magnification);
    paintChart(painter, chart);
    painter.end();
    const bool trusted = std::ranges::all_of(roles, [&](Role role) {
        const ChartSide& side = inRole(chart, role);
        return scaleSoFar(side.print, side.state).value_or(Scale{}).source != ScaleSource::Estimated;
    });
    // The clipboard passes on whatever resolution a QImage holds.
    if (trusted) {
        image.setDotsPerMeterX(qRound(Scale{layout.ppi()}.pixels(1000)));
        image.setDotsPerMeterY(image.dotsPerMeterX());
    }
    return {image, trusted ? std::optional(layout.ppi()) : std::nullopt};
}

ChartFormat chartFormatOf(const QString& path) {
    const qsizetype index = QStringList{"png", "svg", "pdf"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        throw Error(ErrorKind::Usage, {translatable("Engine", "A chart's name must end in .png, .svg or .pdf.")},
                    path.toStdString());
    }
    return static_cast<ChartFormat>(index);
}

QByteArray encodeChart(const Chart& chart, ChartFormat format) {
    if (format == ChartFormat::Png) {
        auto [image, ppi] = renderChart(chart);
        image.convertTo(QImage::Format_RGB888);
        const cv::Mat pixels(image.height(), image.width(), CV_8UC3, image.bits(), image.bytesPerLine());
        const std::vector<std::uint8_t> bytes = encodeImage(pixels, LosslessFormat::Png, ppi);
        return QByteArrayView(bytes).toByteArray();
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::LosslessImageRendering);
        paintChart(painter, chart);
    };
    if (format == ChartFormat::Svg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(chartSize);
        svg.setViewBox(QRect({}, chartSize));
        svg.setTitle("Ridgemark");
        svg.setDescription({});
        paintOn(svg);
    } else {
        constexpr int unitsPerInch = 120; // Fits a landscape sheet of A4 or Letter.
        QPdfWriter pdf(&buffer);
        pdf.setCreator("Ridgemark");
        pdf.setResolution(unitsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(chartSize) / unitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf);
    }
    return buffer.data();
}

} // namespace ridgemark
