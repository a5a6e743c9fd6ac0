#pragma once

#include "ui/document/document.h"
#include "ui/tools/tool.h"

namespace ridgemark {

/// A drag draws a rectangle, and clicks draw a polygon. A corner of the region can be dragged.
class RegionTool : public Tool {
public:
    explicit RegionTool(Document& document) : document_(document) {}

    void press(const ToolEvent& event) override;
    void drag(const ToolEvent& event) override;
    void release(const ToolEvent& event, bool dragged) override;
    void doubleClick(const ToolEvent& event) override;
    bool hover(const ToolEvent& event) override;
    bool key(int key) override;
    void paint(QPainter& painter, const Scene& scene, const Affine& toPane) const override;
    [[nodiscard]] Qt::CursorShape cursor(const ToolEvent& event) const override;

private:
    enum class Shape : std::uint8_t { None, Box, Corners, Reshaped };

    void finish();

    Document& document_;
    PrintId print_{};
    Shape shape_ = Shape::None;
    Polygon corners_; ///< While corners are being clicked, the last follows the pointer.
    std::size_t held_ = 0;
};

} // namespace ridgemark
