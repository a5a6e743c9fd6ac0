#pragma once

#include "ui/document/selection.h"
#include "ui/tools/tool.h"

namespace ridgemark {

/// How near the pointer must be to take hold of something, in the pane's pixels.
inline constexpr double pickReach = 9;

enum class Grip : std::uint8_t { Nothing, Minutia, AimHandle, Other };

struct Pick {
    Grip grip = Grip::Nothing;
    MarkId mark{};
    Point position{};       ///< Of the mark, in original pixels.
    OtherMark::Kind kind{}; ///< When the grip is Other.
};

/// The nearest thing within reach of the pointer.
[[nodiscard]] Pick pickAt(const ToolEvent& event);

/// The box between this corner and the pointer, square to the pane, in original pixels.
[[nodiscard]] Polygon boxTo(Point corner, const ToolEvent& event);

/// A shape that is still being drawn.
void paintSketch(QPainter& painter, const Polygon& corners, const Affine& toPane);

} // namespace ridgemark
