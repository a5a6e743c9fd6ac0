#pragma once

#include "engine/evaluation/error_rates.h"

#include <QWidget>

#include <optional>

namespace ridgemark {

class CurvePlot;

/// Side by side: FAR and FRR against the threshold, the DET curve, and the scores' histograms.
class ErrorPlots : public QWidget {
    Q_OBJECT

public:
    ErrorPlots();

    void setRates(const ErrorRates& rates);
    void setThreshold(const ConfusionMatrix& outcome);

signals:
    void thresholdDragged(double threshold);

private:
    [[nodiscard]] double placeOfScore(double score) const;
    [[nodiscard]] double scoreAt(double place) const;

    CurvePlot* rates_;
    CurvePlot* det_;
    CurvePlot* histograms_;
    bool logarithmic_ = false;
};

/// A share as a percentage with two decimals.
[[nodiscard]] QString percentText(double share);

/// The same plots for a page, in the light theme, which this applies. Without a threshold, it is at equal error.
[[nodiscard]] QImage drawErrorPlots(const ErrorRates& rates, std::optional<double> threshold);

} // namespace ridgemark
