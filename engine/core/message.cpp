#include "engine/core/message.h"

namespace ridgemark {

std::string Message::fill(std::string_view pattern) const {
    std::string filled;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool escape = pattern[at] == '%' && at + 1 < pattern.size();
        const std::size_t argument = escape ? static_cast<std::size_t>(pattern[at + 1] - '1') : arguments.size();
        if (argument < arguments.size()) {
            filled += arguments[argument];
            ++at;
        } else {
            filled += pattern[at];
        }
    }
    return filled;
}

} // namespace ridgemark
