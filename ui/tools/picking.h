#pragma once

#include "ui/tools/tool.h"

namespace ridgemark {

enum class Grip : std::uint8_t { Nothing, Minutia, AimHandle, Core };

struct Pick {
    Grip grip = Grip::Nothing;
    MarkId mark{};
    Point position{}; ///< Of the mark, in original pixels.
};

/// The nearest thing within reach of the pointer.
[[nodiscard]] Pick pickAt(const ToolEvent& event);

} // namespace ridgemark
