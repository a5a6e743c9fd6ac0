#pragma once

#include "engine/casework/casework.h"
#include "ui/workbench/view_state.h"

#include <memory>

class QPainter;

namespace ridgemark {

struct Scene;
struct Workbench;

/// The pointer over a print.
struct ToolEvent {
    PrintId print;
    const Scene& scene; ///< What is drawn; a mark that is not cannot be picked.
    Affine toPane;
    Point position; ///< In original pixels.
    Qt::KeyboardModifiers modifiers;
};

/// What the left button does on a canvas, for as long as it shows one print. A tool changes the casework only by
/// pushing edits.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(const ToolEvent& event) = 0;
    /// Called only after a press, once the pointer has really moved.
    virtual void drag(const ToolEvent& event) = 0;
    virtual void release(const ToolEvent& /*event*/, bool /*dragged*/) {}
    /// In place of the second press.
    virtual void doubleClick(const ToolEvent& event) { press(event); }
    /// Returns whether what the tool paints has changed.
    virtual bool hover(const ToolEvent& /*event*/) { return false; }
    /// Returns whether the tool took the key.
    virtual bool key(int /*key*/) { return false; }
    /// Work that is not finished, such as a lasso.
    virtual void paint(QPainter& /*painter*/, const Scene& /*scene*/, const Affine& /*toPane*/) const {}
    [[nodiscard]] virtual Qt::CursorShape cursor(const ToolEvent& /*event*/) const { return Qt::CrossCursor; }
};

[[nodiscard]] std::unique_ptr<Tool> makeTool(ToolKind kind, Workbench& workbench);

} // namespace ridgemark
