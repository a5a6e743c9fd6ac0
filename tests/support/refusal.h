#pragma once

#include "engine/core/error.h"

#include <QString>

#include <functional>

namespace ridgemark::testing {

/// The English cause of the Error that the call throws, or nothing if it throws none.
[[nodiscard]] inline QString refusalOf(const std::function<void()>& call) {
    try {
        call();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace ridgemark::testing
