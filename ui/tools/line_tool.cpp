#include "ui/tools/line_tool.h"

#include "ui/tools/picking.h"

namespace ridgemark {

void LineTool::press(const ToolEvent& event) {
    secondPress_ = start_.has_value();
    start_ = start_.value_or(endAt(event));
    hover(event);
}

void LineTool::release(const ToolEvent& event, bool dragged) {
    if (start_ && (dragged || secondPress_)) {
        hover(event);
        start_.reset();
        if (const Measurement line = *view_.settings().measurement; calibrating() && line.from != line.to) {
            emit view_.rulerMarked(line);
        }
    }
}

bool LineTool::hover(const ToolEvent& event) {
    if (start_) {
        view_.set(&ViewSettings::measurement, Measurement{event.print, *start_, endAt(event)});
    }
    return false;
}

bool LineTool::key(int key) {
    if (key == Qt::Key_Escape) {
        start_.reset();
        view_.set(&ViewSettings::measurement, std::nullopt);
    }
    return key == Qt::Key_Escape;
}

Point LineTool::endAt(const ToolEvent& event) const {
    const Pick picked = calibrating() || event.modifiers.testFlag(Qt::ControlModifier) ? Pick{} : pickAt(event);
    return picked.grip == Grip::Minutia || picked.grip == Grip::Other ? picked.position : event.position;
}

} // namespace ridgemark
