#pragma once

#include <string_view>

namespace ridgemark {

[[nodiscard]] std::string_view version();

} // namespace ridgemark
