#pragma once

#include "engine/core/message.h"

namespace ridgemark {

/// The finger or part of the hand that an ANSI/NIST or ISO position code stands for.
[[nodiscard]] Message skinPositionName(int code);

} // namespace ridgemark
