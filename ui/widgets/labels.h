#pragma once

#include <QString>

class QLabel;

namespace ridgemark {

/// Its text is never read as markup.
[[nodiscard]] QLabel* makeLabel(const QString& text = {}, const char* look = "");
/// As makeLabel, and wrapped.
[[nodiscard]] QLabel* makeParagraph(const QString& text = {}, const char* look = "");

} // namespace ridgemark
