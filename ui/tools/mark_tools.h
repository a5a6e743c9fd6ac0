#pragma once

#include "ui/document/mark_editor.h"
#include "ui/tools/picking.h"

namespace ridgemark {

/// Selects, moves and aims minutiae, and moves the core.
class SelectTool : public Tool {
public:
    explicit SelectTool(Document& document) : document_(document) {}

    void press(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override;
    [[nodiscard]] Qt::CursorShape cursor(const ToolEvent& event) const override;

protected:
    [[nodiscard]] virtual Pick pick(const ToolEvent& event) const { return pickAt(event); }
    /// Returns what the drag that may follow has hold of.
    virtual Grip pressOnNothing(const ToolEvent& event);
    [[nodiscard]] virtual Qt::CursorShape cursorOnNothing() const { return Qt::ArrowCursor; }
    [[nodiscard]] MarkEditor editor() const { return MarkEditor(document_, gesture_); }

private:
    Document& document_;
    Gesture gesture_ = noGesture;
    Grip grip_ = Grip::Nothing;
    Point last_;
    Point coreOffset_;
};

/// Places a minutia where the button goes down and aims it where the drag ends. Existing marks can still be handled.
class MinutiaTool : public SelectTool {
public:
    MinutiaTool(Document& document, MinutiaType type) : SelectTool(document), type_(type) {}

protected:
    Grip pressOnNothing(const ToolEvent& event) override;
    [[nodiscard]] Qt::CursorShape cursorOnNothing() const override { return Qt::CrossCursor; }

private:
    MinutiaType type_;
};

/// Puts the core under the pointer, whatever is there.
class CoreTool : public SelectTool {
public:
    using SelectTool::SelectTool;

protected:
    [[nodiscard]] Pick pick(const ToolEvent& /*event*/) const override { return {}; }
    Grip pressOnNothing(const ToolEvent& event) override;
    [[nodiscard]] Qt::CursorShape cursorOnNothing() const override { return Qt::CrossCursor; }
};

} // namespace ridgemark
