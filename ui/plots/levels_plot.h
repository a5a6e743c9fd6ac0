#pragma once

#include "engine/inspection/adjusted_view.h"

#include <QWidget>

namespace ridgemark {

/// A histogram with handles for black, middle grey and white.
class LevelsPlot : public QWidget {
    Q_OBJECT

public:
    LevelsPlot();

    void setHistogram(const ToneHistogram& histogram);
    [[nodiscard]] const ToneHistogram& histogram() const { return histogram_; }
    void setLevels(const Levels& levels);
    /// Where a tone, from 0 to 1, is drawn.
    [[nodiscard]] double xOf(double tone) const;

signals:
    void grabbed();
    void dragged(const ridgemark::Levels& levels);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] std::array<double, 3> handles() const;

    ToneHistogram histogram_{};
    Levels levels_;
    std::ptrdiff_t held_ = 0;
};

} // namespace ridgemark
