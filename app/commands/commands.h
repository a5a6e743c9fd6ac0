#pragma once

#include "app/command.h"

namespace ridgemark {

class Drawing;

[[nodiscard]] Command guiCommand(const Drawing* drawing);
[[nodiscard]] Command compareCommand(const Drawing* drawing);
[[nodiscard]] Command extractCommand(const Drawing* drawing);
[[nodiscard]] Command evaluateCommand(const Drawing* drawing);
[[nodiscard]] Command enrollCommand();
[[nodiscard]] Command searchCommand();
[[nodiscard]] Command infoCommand();
[[nodiscard]] Command convertCommand();
[[nodiscard]] Command calibrateCommand();
[[nodiscard]] Command caseCommand(const Drawing* drawing);
[[nodiscard]] Command selfTestCommand();
[[nodiscard]] Command synthesizeCommand();

} // namespace ridgemark
