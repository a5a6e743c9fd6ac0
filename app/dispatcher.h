#pragma once

namespace ridgemark {

class Drawing;

/// Runs the command that the arguments name, reports any error, and returns the exit status.
/// Without a Drawing, a command that needs one starts again in the program that has it.
[[nodiscard]] int dispatch(int argc, char** argv, const Drawing* drawing);

} // namespace ridgemark
