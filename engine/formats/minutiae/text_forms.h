#pragma once

#include "engine/formats/minutiae/stored_marks.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QString>

// Minutiae as text: NBIS .xyt, CSV and JSON. Positions are the image's pixels.
namespace ridgemark {

/// Those of NBIS's mindtct without and with its -m1 switch.
enum class XytForm : std::uint8_t { Native, M1 };

/// Without a form it takes an angle above 179 as proof of the native one, and otherwise throws a usage Error.
[[nodiscard]] StoredMarks readXyt(const QString& text, std::optional<XytForm> form);
[[nodiscard]] QString writeXyt(const MarksToWrite& source, XytForm form);
[[nodiscard]] bool looksLikeXyt(const QString& text);

/// None if no line names the columns x, y and angle.
[[nodiscard]] std::optional<StoredMarks> readMarksCsv(const QString& text);
[[nodiscard]] QString writeMarksCsv(const Marks& marks);

[[nodiscard]] StoredMarks readMarksJson(const QString& text);
[[nodiscard]] QString writeMarksJson(const MarksToWrite& source);

/// The fields minutiae, core, cores and deltas.
[[nodiscard]] QJsonObject toJson(const Marks& marks);
[[nodiscard]] QJsonArray toJson(Point position);
/// Drops digits that mean nothing.
[[nodiscard]] double tidy(double value);

/// The word for a type in CSV and JSON, which is never translated.
[[nodiscard]] const char* keyOf(MinutiaType type);
/// That word or its first letter, in any case. Nothing at all means unknown.
[[nodiscard]] std::optional<MinutiaType> minutiaTypeNamed(const QString& word);

} // namespace ridgemark
