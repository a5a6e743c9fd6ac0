#pragma once

#include "engine/core/progress.h"
#include "engine/evaluation/error_rates.h"
#include "engine/evaluation/score_reference.h"
#include "engine/matching/guided/evidence.h"

#include <QStringList>

namespace ridgemark {

/// The guided SOM on all pairs of one folder, with weights and tables made from the other folders alone.
struct LeftOutFolder {
    QString name;
    ErrorRates errors;
    /// Of its different-finger pairs, the shares that the tables place among the highest 1% and 0.1%.
    double inTopPercent = 0;
    double inTopPermille = 0;
};

struct Calibration {
    Terms weights;
    ReferenceTables tables;
    std::vector<LeftOutFolder> leftOut;
};

/// Fits the guided SOM's weights and measures both methods' reference scores, on the pairs within each folder and on
/// marks and twisted prints simulated from them. Throws Error unless there are several folders with both kinds of pair.
[[nodiscard]] Calibration calibrate(const QStringList& folders, unsigned threads, const Progress& progress = {});

} // namespace ridgemark
