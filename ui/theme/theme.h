#pragma once

#include <QIcon>
#include <QPalette>

#include <cstdint>

namespace ridgemark {

enum class Theme : std::uint8_t { Dark, Light };

/// Styles the whole application.
void applyTheme(Theme theme);

/// Chooses one of the style sheet's looks, such as "quiet" or "heading".
void setLook(QWidget* widget, const char* look);

/// One of resources/icons, sharp at any size and in the text colour of whichever theme is in use.
[[nodiscard]] QIcon themedIcon(const QString& name, QPalette::ColorRole colour = QPalette::WindowText);

} // namespace ridgemark
