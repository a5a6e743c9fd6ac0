#include "ui/canvas/canvas.h"

#include "engine/core/angles.h"
#include "ui/document/mark_editor.h"
#include "ui/document/workbench.h"
#include "ui/overlays/overlays.h"
#include "ui/pictures/qt_geometry.h"
#include "ui/tools/picking.h"

#include <QMouseEvent>
#include <QPainter>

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

Canvas::Canvas(Workbench& workbench, Role role, QWidget* parent)
    : QWidget(parent), workbench_(workbench), role_(role), tool_(makeTool(toolKind_, workbench.document)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 160);
    connect(&workbench.document, &Document::changed, this, &Canvas::followDocument);
    connect(&workbench.view, &ViewState::changed, this, &Canvas::followViewState);
    connect(&workbench.document, &Document::selectionChanged, this, qOverload<>(&Canvas::update));
    connect(&workbench.comparer, &Comparer::changed, this, qOverload<>(&Canvas::update));
    connect(&workbench.playback, &Playback::changed, this, qOverload<>(&Canvas::update));
}

void Canvas::setBaseLayer(BaseLayer layer) {
    baseLayer_ = layer;
    update();
}

void Canvas::setView(const ViewTransform& view) {
    view_ = view;
    fitted_ = false;
    update();
    emit viewChanged();
}

void Canvas::fit() {
    if (print_) {
        setView(view_.fitted(imageSize(), {width(), height()}));
    }
    fitted_ = true;
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(gesture->position(), 1 + gesture->value());
            return true;
        }
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    if (!print_) {
        return;
    }
    const PrintState& state = workbench_.document.state(*print_);
    const bool showsStage = state.findings && !workbench_.view.settings().originalShown;
    const ImagePyramid* stage = showsStage ? state.findings->pictures.base(baseLayer_) : nullptr;
    if (const ImagePyramid* base = stage != nullptr ? stage : state.original.get()) {
        base->paint(painter, toPane());
    }
    paintOverlays(painter, workbench_.scene(role_), toPane(), rect());
    if (state.findings && !state.findings->analysis.cannotAssess) {
        paintScaleBar(painter, state.findings->analysis.working.scale, toPane(), rect());
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    if (fitted_) {
        fit();
    }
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
        drag_ = Drag::Pan;
    } else if (left && event->modifiers().testFlag(Qt::AltModifier)) {
        drag_ = Drag::Rotate;
    } else if (left) {
        drag_ = Drag::ToolPressed;
        tool_->press(toolEvent(scene, lastPointer_, event->modifiers()));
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
        navigate(view_.panned(fromQt(at - lastPointer_)));
    } else if (drag_ == Drag::Rotate) {
        ViewTransform turned = view_;
        turned.angle += turnBetween(angleOf(fromMiddle(lastPointer_)), angleOf(fromMiddle(at)));
        navigate(turned);
    } else if (drag_ == Drag::Tool) {
        tool_->drag(toolEvent(workbench_.scene(role_), at, event->modifiers()));
    } else {
        updateCursor(at);
    }
    lastPointer_ = at;
    const Point position = toPane().inverse()(fromQt(at));
    emit pointerMoved(boundsOf(imageSize()).contains(toQt(position)) ? std::optional(position) : std::nullopt);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    drag_ = Drag::None;
    updateCursor(event->position());
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    emit pointerMoved(std::nullopt);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const std::optional<Point> direction = arrowDirection(event->key());
    if (!direction || !print_) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (workbench_.scene(role_).selected.empty()) {
        navigate(view_.panned(-*direction * keyboardPan));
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

void Canvas::followDocument() {
    if (const std::optional<PrintId> shown = workbench_.document.shown(role_); shown != print_) {
        print_ = shown;
        drag_ = Drag::None;
        view_ = {};
        fit();
    }
    update();
}

void Canvas::followViewState() {
    if (const ToolKind kind = workbench_.view.settings().tool; kind != toolKind_) {
        toolKind_ = kind;
        tool_ = makeTool(kind, workbench_.document);
    }
    updateCursor(lastPointer_);
    update();
}

void Canvas::navigate(const ViewTransform& view) {
    const ViewTransform before = view_;
    setView(view);
    emit navigated(before, view_);
}

void Canvas::zoomAt(QPointF at, double factor) {
    navigate(view_.zoomed(factor, fromMiddle(at)));
}

void Canvas::selectForMenu(const ToolEvent& event) {
    const Pick picked = pickAt(event);
    if (picked.grip == Grip::Minutia && !event.scene.selected.contains(picked.mark)) {
        workbench_.document.select({event.print, {picked.mark}});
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

cv::Size Canvas::imageSize() const {
    return workbench_.document.print(*print_).print.image->pixels.size();
}

ToolEvent Canvas::toolEvent(const Scene& scene, QPointF at, Qt::KeyboardModifiers modifiers) const {
    return {*print_, scene, toPane(), toPane().inverse()(fromQt(at)), modifiers};
}

} // namespace ridgemark
