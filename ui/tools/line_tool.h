#pragma once

#include "ui/tools/tool.h"

namespace ridgemark {

/// Measures, or marks a ruler, by one drag or by two clicks, between which the view may be moved.
class LineTool : public Tool {
public:
    explicit LineTool(ViewState& view) : view_(view) {}

    void press(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override { hover(event); }
    void release(const ToolEvent& event, bool dragged) override;
    bool hover(const ToolEvent& event) override;
    bool key(int key) override;

private:
    [[nodiscard]] bool calibrating() const { return view_.settings().tool == ToolKind::Calibrate; }
    /// A measurement takes hold of a mark nearby, unless Ctrl is held.
    [[nodiscard]] Point endAt(const ToolEvent& event) const;

    ViewState& view_;
    std::optional<Point> start_;
    bool secondPress_ = false;
};

} // namespace ridgemark
