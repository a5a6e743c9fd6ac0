#pragma once

#include "engine/casework/casework.h"
#include "ui/document/view_state.h"

#include <memory>

namespace ridgemark {

class Document;
struct Scene;

/// The pointer over a print.
struct ToolEvent {
    PrintId print;
    const Scene& scene; ///< What is drawn; a mark that is not cannot be picked.
    Affine toPane;
    Point position; ///< In original pixels.
    Qt::KeyboardModifiers modifiers;
};

/// What the left button does on a canvas. A tool changes the casework only by pushing edits.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(const ToolEvent& event) = 0;
    /// Called only after a press, once the pointer has really moved.
    virtual void drag(const ToolEvent& event) = 0;
    [[nodiscard]] virtual Qt::CursorShape cursor(const ToolEvent& event) const = 0;
};

[[nodiscard]] std::unique_ptr<Tool> makeTool(ToolKind kind, Document& document);

} // namespace ridgemark
