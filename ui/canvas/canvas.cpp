#include "ui/canvas/canvas.h"

#include "engine/preparation/adjusted_geometry.h"
#include "ui/pictures/qt_geometry.h"
#include "ui/workbench/workbench.h"

#include <QPainter>

// The view and the painting. Mouse and keys are in canvas_input.cpp.
namespace ridgemark {

Canvas::Canvas(Workbench& workbench, Role role, QWidget* parent)
    : QWidget(parent), workbench_(workbench), role_(role), tool_(makeTool(toolKind_, workbench)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(160, 160);
    connect(&workbench.document, &Document::changed, this, &Canvas::followDocument);
    connect(&workbench.document, &Document::emptied, this, [this] { earlierViewings_.clear(); });
    connect(&workbench.view, &ViewState::changed, this, &Canvas::followViewState);
    connect(&workbench.view, &ViewState::pointerMoved, this, &Canvas::followPointer);
    connect(&workbench.pairing, &Pairing::changed, this, qOverload<>(&Canvas::update));
    connect(&workbench.playback, &Playback::changed, this, qOverload<>(&Canvas::update));
    flicker_.setInterval(400); // Under three flashes a second.
    connect(&flicker_, &QTimer::timeout, this, [this] {
        flickerShown_ = !flickerShown_;
        update();
    });
}

void Canvas::setBaseLayer(BaseLayer layer) {
    baseLayer_ = layer;
    update();
    emit viewChanged();
}

void Canvas::setView(const ViewTransform& view) {
    viewing_.view = view;
    viewing_.fitted = false;
    update();
    emit viewChanged();
}

void Canvas::fit() {
    if (print_) {
        // Some room around a region shows what it leaves out.
        viewing_.view =
            view().fitted(subjectOf(print()), {width(), height()}).zoomed(print().region.empty() ? 1 : 0.94);
    }
    viewing_.fitted = true;
    update();
    emit viewChanged();
}

void Canvas::fitWholeImage() {
    if (print_) {
        setView(view().fitted(outlineOf(print().image->pixels.size()), {width(), height()}));
    }
}

void Canvas::setUpright() {
    const bool fitted = viewing_.fitted;
    setView(view().orientedAs(viewing_.orientation));
    if (fitted) {
        fit();
    }
}

void Canvas::centreOn(Point position) {
    ViewTransform centred = view();
    centred.centre = position;
    setView(centred);
}

std::map<PrintId, ViewTransform> Canvas::movedViews() const {
    std::map<PrintId, ViewTransform> views;
    for (const auto& [id, earlier] : earlierViewings_) {
        if (const Viewing& latest = id == print_ ? viewing_ : earlier; !latest.fitted) {
            views[id] = latest.view;
        }
    }
    return views;
}

void Canvas::restoreView(PrintId id, const ViewTransform& view) {
    const Print& restored = workbench_.document.print(id).print;
    earlierViewings_[id] = {view, false, orientationOf(restored), restored.region};
    if (id == print_) {
        setView(view);
    }
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    // Another listener to the document can have the window painted before the canvas hears that its print has gone.
    if (!print_ || print_ != workbench_.document.shown(role_)) {
        painter.fillRect(rect(), palette().dark());
    } else {
        backdrop_.paint(painter, size(), palette().color(QPalette::Dark), workbench_.document.state(*print_),
                        frame().layer(), toPane());
        Scene scene = workbench_.scene(role_);
        scene.sprites = &sprites_;
        frame().paint(painter, scene);
        painter.setRenderHint(QPainter::Antialiasing);
        tool_->paint(painter, scene, toPane());
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    // Another listener to the document can resize the pane before the canvas hears that its print has gone.
    if (viewing_.fitted && print_ == workbench_.document.shown(role_)) {
        fit();
    }
    emit resized();
}

void Canvas::followDocument() {
    if (const std::optional<PrintId> shown = workbench_.document.shown(role_); shown != print_) {
        if (print_) {
            earlierViewings_[*print_] = viewing_;
        }
        print_ = shown;
        viewing_ = shown ? earlierViewings_[*shown] : Viewing{};
        backdrop_ = {};
        renewTool();
        if (viewing_.fitted) {
            fit();
        }
        emit viewChanged();
    }
    if (print_) {
        if (const Affine wanted = orientationOf(print()); std::exchange(viewing_.orientation, wanted) != wanted) {
            setUpright();
        }
        if (std::exchange(viewing_.region, print().region) != print().region) {
            fit();
        }
    }
    update();
}

void Canvas::followViewState() {
    const ViewSettings& settings = workbench_.view.settings();
    if (std::exchange(toolKind_, settings.tool) != settings.tool) {
        renewTool();
    }
    if (settings.warp != WarpMode::Flicker || role_ != Role::Questioned) {
        flicker_.stop();
    } else if (!flicker_.isActive()) {
        flicker_.start();
    }
    updateCursor(lastPointer_);
    update();
}

void Canvas::followPointer() {
    const Layers& layers = workbench_.view.settings().layers;
    if (layers.contains(Layer::CoreBlocks) || layers.contains(Layer::BlockDifferences) ||
        frame().warp() == WarpMode::Swipe) {
        update();
    }
    const std::optional<Point> ghost = workbench_.ghost(role_);
    const QRect area = ghost ? QRect(-20, -20, 41, 41).translated(toQt(toPane()(*ghost)).toPoint()) : QRect();
    update(std::exchange(ghostArea_, area));
    update(area);
}

void Canvas::renewTool() {
    tool_ = makeTool(toolKind_, workbench_);
    drag_ = Drag::None;
}

const Print& Canvas::print() const {
    return workbench_.document.print(*print_).print;
}

} // namespace ridgemark
