#pragma once

#include "engine/workflows/evaluate_lvq.h"
#include "engine/workflows/evaluate_pairs.h"
#include "engine/workflows/evaluate_transforms.h"

#include <QJsonObject>

namespace ridgemark {

/// An evaluation for people and for scripts.
struct EvaluationReport {
    QString text;
    QJsonObject json;
};

// The names are those of the set's files, without their folder.

/// The confusion matrix is at the threshold, or without one at equal error.
[[nodiscard]] EvaluationReport reportPairs(const PairEvaluation& evaluation, std::optional<double> threshold);
[[nodiscard]] QByteArray scoresCsv(const PairEvaluation& evaluation, const QStringList& names);

[[nodiscard]] EvaluationReport reportTransforms(const TransformEvaluation& evaluation, const QStringList& names);
[[nodiscard]] QByteArray scoresCsv(const TransformEvaluation& evaluation, const QStringList& names);

[[nodiscard]] EvaluationReport reportLvq(const LvqEvaluation& evaluation);
[[nodiscard]] const char* keyOf(LvqReading reading);
[[nodiscard]] QString keyOf(GridShape shape);

} // namespace ridgemark
