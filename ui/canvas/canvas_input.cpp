#include "engine/core/angles.h"
#include "ui/canvas/canvas.h"
#include "ui/document/mark_editor.h"
#include "ui/pictures/qt_geometry.h"
#include "ui/tools/picking.h"
#include "ui/workbench/workbench.h"

#include <QMouseEvent>

namespace ridgemark {
namespace {

/// A click that slips by less than this moves nothing.
constexpr double dragThreshold = 3;
constexpr double zoomPerWheelNotch = 1.2;
constexpr double keyboardPan = 40;

std::optional<Point> arrowDirection(int key) {
    switch (key) {
    case Qt::Key_Left:
        return Point(-1, 0);
    case Qt::Key_Right:
        return Point(1, 0);
    case Qt::Key_Up:
        return Point(0, -1);
    case Qt::Key_Down:
        return Point(0, 1);
    default:
        return std::nullopt;
    }
}

} // namespace

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            // Qt gives the position within the window, whichever widget gets the gesture.
            zoomAt(mapFromGlobal(gesture->globalPosition()), 1 + gesture->value());
            return true;
        }
    }
    return QWidget::event(event);
}

void Canvas::wheelEvent(QWheelEvent* event) {
    zoomAt(event->position(), std::pow(zoomPerWheelNotch, event->angleDelta().y() / 120.0));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (!print_ || drag_ != Drag::None) {
        return;
    }
    lastPointer_ = event->position();
    nudge_ = noGesture; // A held arrow key may go on with other marks.
    const Scene scene = workbench_.scene(role_);
    const bool left = event->button() == Qt::LeftButton;
    if (event->button() == Qt::MiddleButton || (left && workbench_.view.settings().handHeld)) {
        // Many window managers keep Alt-drag for themselves.
        drag_ = event->modifiers().testFlag(Qt::ShiftModifier) ? Drag::Rotate : Drag::Pan;
    } else if (left && event->modifiers().testFlag(Qt::AltModifier)) {
        drag_ = Drag::Rotate;
    } else if (left) {
        drag_ = Drag::ToolPressed;
        const ToolEvent pressed = toolEvent(scene, lastPointer_, event->modifiers());
        if (event->type() == QEvent::MouseButtonDblClick) {
            std::shared_ptr(tool_)->doubleClick(pressed);
        } else {
            std::shared_ptr(tool_)->press(pressed);
        }
        update();
    } else if (event->button() == Qt::RightButton) {
        selectForMenu(toolEvent(scene, lastPointer_));
    }
    updateCursor(lastPointer_);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (!print_) {
        return;
    }
    const QPointF at = event->position();
    if (drag_ == Drag::ToolPressed) {
        if (QLineF(at, lastPointer_).length() < dragThreshold) {
            return;
        }
        drag_ = Drag::Tool;
    }
    if (drag_ == Drag::Pan) {
        navigate(viewing_.view.panned(fromQt(at - lastPointer_)));
    } else if (drag_ == Drag::Rotate) {
        ViewTransform turned = viewing_.view;
        turned.angle += turnBetween(angleOf(fromMiddle(lastPointer_)), angleOf(fromMiddle(at)));
        navigate(turned);
    } else if (drag_ == Drag::Tool) {
        std::shared_ptr(tool_)->drag(toolEvent(workbench_.scene(role_), at, event->modifiers()));
        update();
    } else if (tool_->hover(toolEvent(workbench_.scene(role_), at, event->modifiers()))) {
        update();
    } else {
        updateCursor(at);
    }
    lastPointer_ = at;
    const Point position = toPane().inverse()(fromQt(at));
    const bool onImage = boundsOf(print().image->pixels.size()).contains(toQt(position));
    workbench_.view.setPointer(onImage ? std::optional(PointerPlace{role_, position}) : std::nullopt);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton)) {
        return;
    }
    if (const Drag ended = std::exchange(drag_, Drag::None); ended == Drag::Tool || ended == Drag::ToolPressed) {
        std::shared_ptr(tool_)->release(toolEvent(workbench_.scene(role_), event->position(), event->modifiers()),
                                        ended == Drag::Tool);
        update();
    }
    updateCursor(event->position());
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    workbench_.view.setPointer(std::nullopt);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (print_ && std::shared_ptr(tool_)->key(event->key())) {
        update();
        return;
    }
    const std::optional<Point> direction = arrowDirection(event->key());
    if (!direction || !print_) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (const Scene scene = workbench_.scene(role_); scene.selected.empty() && !scene.selectedOther) {
        navigate(viewing_.view.panned(-*direction * keyboardPan));
        return;
    }
    if (!event->isAutoRepeat()) {
        nudge_ = workbench_.document.newGesture();
    }
    // One original pixel, in the direction of the arrow as the print is seen.
    const double pixels = event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    const Point onPrint = directionOf(toPane().inverse().mapAngle(angleOf(*direction)));
    MarkEditor(workbench_.document, nudge_).moveSelected(onPrint * pixels);
}

void Canvas::navigate(const ViewTransform& view) {
    const ViewTransform before = viewing_.view;
    setView(view);
    emit navigated(before, viewing_.view);
}

void Canvas::zoomAt(QPointF at, double factor) {
    navigate(viewing_.view.zoomed(factor, fromMiddle(at)));
}

void Canvas::selectForMenu(const ToolEvent& event) {
    const Pick picked = pickAt(event);
    if (picked.grip == Grip::Minutia && !event.scene.selected.contains(picked.mark)) {
        workbench_.document.select({event.print, {picked.mark}});
    } else if (picked.grip == Grip::Other) {
        workbench_.document.select({.print = event.print, .other = OtherMark{picked.kind, picked.mark}});
    }
}

void Canvas::updateCursor(QPointF at) {
    if (drag_ == Drag::Pan || drag_ == Drag::Rotate) {
        setCursor(Qt::ClosedHandCursor);
    } else if (workbench_.view.settings().handHeld) {
        setCursor(Qt::OpenHandCursor);
    } else if (print_ && drag_ == Drag::None) {
        setCursor(tool_->cursor(toolEvent(workbench_.scene(role_), at)));
    }
}

Point Canvas::fromMiddle(QPointF at) const {
    return fromQt(at - QRectF(rect()).center());
}

ToolEvent Canvas::toolEvent(const Scene& scene, QPointF at, Qt::KeyboardModifiers modifiers) const {
    return {*print_, scene, toPane(), toPane().inverse()(fromQt(at)), modifiers};
}

} // namespace ridgemark
