#include "engine/core/version.h"

namespace ridgemark {

std::string_view version() {
    return RIDGEMARK_VERSION;
}

} // namespace ridgemark
