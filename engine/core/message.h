#pragma once

#include <string>
#include <vector>

namespace ridgemark {

/// Marks a text for translation in code that has no Qt. The context is always "Engine".
[[nodiscard]] constexpr const char* translatable(const char* /*context*/, const char* text) {
    return text;
}

/// A sentence for the user, translated where it is shown. Arguments are UTF-8 and replace %1, %2 and so on.
struct Message {
    const char* text = "";
    std::vector<std::string> arguments{};

    /// Fills the arguments into this text or a translation of it. What they contain is never read as a placeholder.
    [[nodiscard]] std::string fill(std::string_view pattern) const;
    [[nodiscard]] std::string english() const { return fill(text); }
};

} // namespace ridgemark
