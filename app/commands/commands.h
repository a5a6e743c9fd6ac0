#pragma once

#include "app/command.h"

namespace ridgemark {

[[nodiscard]] Command guiCommand();
[[nodiscard]] Command compareCommand();
[[nodiscard]] Command extractCommand();
[[nodiscard]] Command evaluateCommand();
[[nodiscard]] Command enrollCommand();
[[nodiscard]] Command searchCommand();
[[nodiscard]] Command infoCommand();
[[nodiscard]] Command convertCommand();
[[nodiscard]] Command calibrateCommand();
[[nodiscard]] Command caseCommand();
[[nodiscard]] Command synthesizeCommand();

} // namespace ridgemark
