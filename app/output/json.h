#pragma once

#include "engine/formats/minutiae/text_forms.h"
#include "engine/workflows/compare_prints.h"

#include <QJsonArray>
#include <QJsonObject>

// Positions are [x, y] in original pixels, angles are degrees, and sentences are always in English.
namespace ridgemark {

[[nodiscard]] QString toJson(const Message& message);
/// The fields method and seed, and the method's parameters.
[[nodiscard]] QJsonObject toJson(const CompareOptions& options);
[[nodiscard]] QJsonObject toJson(const Comparison& comparison);
[[nodiscard]] QJsonObject toJson(const Trace& trace);
/// The fields file, width, height, ppi and ppi_source.
[[nodiscard]] QJsonObject toJson(const Print& print, const Scale& scale);

/// The fields of both.
[[nodiscard]] QJsonObject merged(QJsonObject object, const QJsonObject& more);

} // namespace ridgemark
