#pragma once

#include "app/command.h"

#include <span>
#include <string>

namespace ridgemark {

/// Gives the options of the named command their values, and returns it. The first command is the default one.
/// Returns null when it printed the help or the version instead. Throws Error for wrong usage.
[[nodiscard]] const Command* parseArguments(std::span<const Command> commands, std::vector<std::string> arguments);

} // namespace ridgemark
