#include "ui/tools/mark_tools.h"

#include "ui/overlays/scene.h"

namespace ridgemark {

void SelectTool::press(const ToolEvent& event) {
    gesture_ = document_.newGesture();
    last_ = event.position;
    const Pick picked = pick(event);
    grip_ = picked.grip;
    coreOffset_ = grip_ == Grip::Core ? picked.position - event.position : Point();

    Selection selection{event.print, event.scene.selected};
    if (grip_ == Grip::Minutia && event.modifiers.testFlag(Qt::ShiftModifier)) {
        if (!selection.minutiae.insert(picked.mark).second) {
            selection.minutiae.erase(picked.mark);
            grip_ = Grip::Nothing;
        }
        document_.select(selection);
        return;
    }
    if (grip_ == Grip::Nothing || grip_ == Grip::Core) {
        selection.minutiae.clear();
    } else if (grip_ == Grip::AimHandle || !selection.minutiae.contains(picked.mark)) {
        selection.minutiae = {picked.mark};
    }
    document_.select(selection);

    const cv::Rect2d image({-0.5, -0.5}, cv::Size2d(document_.print(event.print).print.image->pixels.size()));
    if (grip_ == Grip::Nothing && image.contains(event.position)) {
        grip_ = pressOnNothing(event);
    }
}

void SelectTool::drag(const ToolEvent& event) {
    switch (grip_) {
    case Grip::Minutia:
        editor().moveSelected(event.position - last_);
        break;
    case Grip::AimHandle:
        editor().aimSelectedAt(event.position);
        break;
    case Grip::Core:
        editor().placeCore(event.print, event.position + coreOffset_);
        break;
    case Grip::Nothing:
        break;
    }
    last_ = event.position;
}

Qt::CursorShape SelectTool::cursor(const ToolEvent& event) const {
    const Grip grip = pick(event).grip;
    if (grip == Grip::Nothing) {
        return cursorOnNothing();
    }
    return grip == Grip::AimHandle ? Qt::PointingHandCursor : Qt::SizeAllCursor;
}

Grip SelectTool::pressOnNothing(const ToolEvent& /*event*/) {
    return Grip::Nothing;
}

Grip MinutiaTool::pressOnNothing(const ToolEvent& event) {
    if (!event.scene.shows(Layer::Minutiae)) {
        return Grip::Nothing;
    }
    editor().addMinutia(event.print, event.position, type_);
    return Grip::AimHandle;
}

Grip CoreTool::pressOnNothing(const ToolEvent& event) {
    if (!event.scene.shows(Layer::SingularPoints)) {
        return Grip::Nothing;
    }
    editor().placeCore(event.print, event.position);
    return Grip::Core;
}

} // namespace ridgemark
