#include "ui/tools/region_tool.h"

#include "ui/document/print_editor.h"
#include "ui/overlays/markers.h"
#include "ui/overlays/scene.h"
#include "ui/pictures/qt_geometry.h"
#include "ui/tools/picking.h"

namespace ridgemark {
namespace {

/// The number of corners if there is none.
std::size_t cornerUnder(const Polygon& corners, const ToolEvent& event) {
    const auto isNear = [&](Point corner) {
        return distance(corner, event.position) * event.toPane.scale() < pickReach;
    };
    return std::ranges::find_if(corners, isNear) - corners.begin();
}

} // namespace

void RegionTool::press(const ToolEvent& event) {
    print_ = event.print;
    if (shape_ != Shape::Corners) {
        held_ = cornerUnder(event.scene.region, event);
        shape_ = held_ < event.scene.region.size() ? Shape::Reshaped : Shape::Box;
        corners_ = shape_ == Shape::Box ? Polygon{event.position} : event.scene.region;
    }
}

void RegionTool::drag(const ToolEvent& event) {
    if (shape_ == Shape::Box) {
        corners_ = boxTo(corners_.front(), event);
    } else if (shape_ == Shape::Reshaped) {
        corners_.at(held_) = event.position;
    }
}

void RegionTool::release(const ToolEvent& event, bool dragged) {
    if (shape_ == Shape::Box && !dragged) {
        shape_ = Shape::Corners;
        corners_.push_back(event.position);
    } else if (shape_ == Shape::Corners && cornerUnder(corners_, event) != 0) {
        corners_.back() = event.position;
        corners_.push_back(event.position);
    } else {
        finish();
    }
}

void RegionTool::doubleClick(const ToolEvent& /*event*/) {
    finish();
}

bool RegionTool::hover(const ToolEvent& event) {
    if (shape_ == Shape::Corners) {
        corners_.back() = event.position;
    }
    return shape_ == Shape::Corners;
}

bool RegionTool::key(int key) {
    if (shape_ == Shape::None || (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)) {
        return false;
    }
    if (key == Qt::Key_Escape) {
        shape_ = Shape::None;
        corners_.clear();
    }
    finish();
    return true;
}

void RegionTool::paint(QPainter& painter, const Scene& scene, const Affine& toPane) const {
    paintSketch(painter, corners_, toPane);
    for (const Point corner : shape_ == Shape::None ? scene.region : corners_) {
        paintMarker(painter, {Marker::Corner}, toQt(toPane(corner)));
    }
}

Qt::CursorShape RegionTool::cursor(const ToolEvent& event) const {
    const bool onCorner = shape_ == Shape::None && cornerUnder(event.scene.region, event) < event.scene.region.size();
    return onCorner ? Qt::SizeAllCursor : Qt::CrossCursor;
}

void RegionTool::finish() {
    Polygon region = std::exchange(corners_, {});
    if (std::exchange(shape_, Shape::None) == Shape::Corners) {
        region.pop_back();
    }
    if (region.size() >= 3) {
        PrintEditor(document_, print_).setRegion(region);
    }
}

} // namespace ridgemark
