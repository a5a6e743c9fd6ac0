#pragma once

#include <QString>

#include <array>

namespace ridgemark {

struct Language {
    const char* code;
    const char* ownName;
};

/// The sources are in the first. Each of the others has a catalogue in translations/.
inline constexpr auto languages = std::to_array<Language>({{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}});

/// Gives the running application a language's words, Qt's own among them, and its way of writing numbers. With no code,
/// or an unknown one, it is the first of the system's languages that Ridgemark has, or else English.
void installLanguage(const QString& code = {});

/// For results that quote error messages, whose words from Qt and the system would follow the language.
void keepToEnglish();

} // namespace ridgemark
