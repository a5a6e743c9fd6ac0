#pragma once

#include <QChartView>

#include <optional>

namespace ridgemark {

struct PlotAxis {
    QString title{};
    double from = 0;
    double to = 1;
    std::vector<std::pair<double, QString>> ticks{}; ///< Rising. Those out of range are left out.

    /// From 0 to at least this many, with whole numbers as ticks.
    [[nodiscard]] static PlotAxis counting(const QString& title, int most);
    /// For bars numbered from 1.
    [[nodiscard]] static PlotAxis ofBars(const QString& title, int bars);
};

struct PlotCurve {
    QString name{}; ///< For the legend.
    QList<QPointF> points{};
    QPalette::ColorRole colour = QPalette::Link;
    bool filled = false;

    void addBar(int number, double height);
};

struct PlotMark {
    QPointF position{};
    QString text{};
};

struct PlotContent {
    PlotAxis across{};
    PlotAxis up{};
    std::vector<PlotCurve> curves{};
    std::optional<PlotMark> mark{};
};

/// Curves on axes with ticks of any spacing, in the theme's colours.
class CurvePlot : public QChartView {
    Q_OBJECT

public:
    explicit CurvePlot(const QString& title);

    void setContent(PlotContent content);
    /// An upright line that can be dragged; with a height, a dot that cannot.
    void setCursorAt(double across, std::optional<double> up = {});

signals:
    void dragged(double across);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void rebuild();
    [[nodiscard]] QPointF placeOf(QPointF value) const;

    PlotContent content_;
    std::optional<double> cursorAcross_;
    std::optional<double> cursorUp_;
};

} // namespace ridgemark
