#pragma once

namespace ridgemark {

/// Runs the command that the arguments name, reports any error, and returns the exit status.
[[nodiscard]] int dispatch(int argc, char** argv);

} // namespace ridgemark
