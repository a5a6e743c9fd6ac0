#include "ui/tools/mark_tools.h"

#include "ui/document/pairing.h"
#include "ui/overlays/scene.h"
#include "ui/pictures/qt_geometry.h"

namespace ridgemark {

void SelectTool::press(const ToolEvent& event) {
    gesture_ = document_.newGesture();
    last_ = event.position;
    const Pick picked = lasso_ ? Pick{} : pick(event);
    grip_ = picked.grip;
    const bool adding = event.modifiers.testFlag(Qt::ShiftModifier);

    Selection selection{event.print, event.scene.selected};
    if (grip_ == Grip::Other) {
        selection = {.print = event.print, .other = OtherMark{picked.kind, picked.mark}};
    } else if (grip_ == Grip::Minutia && adding) {
        if (!selection.minutiae.insert(picked.mark).second) {
            selection.minutiae.erase(picked.mark);
            grip_ = Grip::Nothing;
        }
    } else if (grip_ == Grip::AimHandle || (grip_ == Grip::Minutia && !selection.minutiae.contains(picked.mark))) {
        selection.minutiae = {picked.mark};
    } else if (grip_ == Grip::Nothing && !adding) {
        selection.minutiae.clear();
    }
    document_.select(selection);

    if (picked.grip == Grip::Nothing) {
        const QRectF image = boundsOf(document_.print(event.print).print.image->pixels.size());
        grip_ = image.contains(toQt(event.position)) ? pressOnNothing(event) : Grip::Nothing;
    }
    enclosure_ = grip_ == Grip::Nothing ? Polygon{event.position} : Polygon{};
}

void SelectTool::drag(const ToolEvent& event) {
    if (grip_ == Grip::AimHandle) {
        editor().aimSelectedAt(event.position, !event.modifiers.testFlag(Qt::ControlModifier));
    } else if (grip_ != Grip::Nothing) {
        editor().moveSelected(event.position - last_);
    } else if (lasso_) {
        enclosure_.push_back(event.position);
    } else if (!enclosure_.empty()) {
        enclosure_ = boxTo(enclosure_.front(), event);
    }
    last_ = event.position;
}

void SelectTool::release(const ToolEvent& event, bool dragged) {
    const QPolygonF enclosure = toQt(std::exchange(enclosure_, {}));
    if (dragged && !enclosure.empty() && event.scene.shows(Layer::Minutiae)) {
        Selection selection{event.print, event.scene.selected};
        for (const Minutia& minutia : event.scene.marks.minutiae) {
            if (enclosure.containsPoint(toQt(minutia.position), Qt::WindingFill)) {
                selection.minutiae.insert(minutia.id);
            }
        }
        document_.select(selection);
    }
}

void SelectTool::doubleClick(const ToolEvent& event) {
    press(event);
    editor().restoreSelected();
}

void SelectTool::paint(QPainter& painter, const Scene& /*scene*/, const Affine& toPane) const {
    paintSketch(painter, enclosure_, toPane);
}

Qt::CursorShape SelectTool::cursor(const ToolEvent& event) const {
    const Pick picked = pick(event);
    if (lasso_ || picked.grip == Grip::Nothing) {
        return cursorOnNothing();
    }
    const bool movable = picked.grip != Grip::AimHandle && picked.kind != OtherMark::Kind::Rejected;
    return movable ? Qt::SizeAllCursor : Qt::PointingHandCursor;
}

Grip SelectTool::pressOnNothing(const ToolEvent& /*event*/) {
    return Grip::Nothing;
}

Pick MinutiaTool::pick(const ToolEvent& event) const {
    const Pick picked = pickAt(event);
    return picked.grip == Grip::Other ? Pick{} : picked;
}

Grip MinutiaTool::pressOnNothing(const ToolEvent& event) {
    if (!event.scene.shows(Layer::Minutiae)) {
        return Grip::Nothing;
    }
    editor().addMinutia(event.print, event.position, type_);
    return Grip::AimHandle;
}

void PairTool::press(const ToolEvent& event) {
    earlier_ = document().selection();
    MinutiaTool::press(event);
}

void PairTool::release(const ToolEvent& event, bool dragged) {
    MinutiaTool::release(event, dragged);
    if (earlier_.print != event.print && earlier_.minutiae.size() == 1 && event.scene.selected.size() == 1) {
        const MarkId first = *earlier_.minutiae.begin();
        const MarkId second = *event.scene.selected.begin();
        pairing_.make(event.scene.role == Role::Known ? MarkPair{first, second} : MarkPair{second, first});
    }
}

Pick SingularPointTool::pick(const ToolEvent& event) const {
    const Pick picked = pickAt(event);
    return picked.grip == Grip::Other && picked.kind == kind_ ? picked : Pick{};
}

Grip SingularPointTool::pressOnNothing(const ToolEvent& event) {
    if (!event.scene.shows(Layer::SingularPoints)) {
        return Grip::Nothing;
    }
    const std::vector<SingularPoint>& cores = event.scene.marks.cores;
    const bool moving =
        kind_ == OtherMark::Kind::Core && !cores.empty() && !event.modifiers.testFlag(Qt::ShiftModifier);
    editor().placeSingularPoint(event.print, kind_, moving ? std::optional(cores.front().id) : std::nullopt,
                                event.position);
    return Grip::Other;
}

} // namespace ridgemark
