#pragma once

#include <QString>

class QMenu;

namespace ridgemark {

/// The code that the settings hold; empty to follow the system.
[[nodiscard]] QString chosenLanguage();

/// Adds the choice of language, which takes effect at the next start.
void addLanguageMenu(QMenu& parent);

} // namespace ridgemark
