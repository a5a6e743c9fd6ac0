#pragma once

#include "ui/canvas/view_transform.h"
#include "ui/document/document.h"
#include "ui/tools/tool.h"

#include <QWidget>

namespace ridgemark {

struct Workbench;

/// Draws the print in one role, moves the view of it, and hands the left button to the tool.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(Workbench& workbench, Role role, QWidget* parent = nullptr);

    [[nodiscard]] Role role() const { return role_; }
    void setBaseLayer(BaseLayer layer);

    [[nodiscard]] const ViewTransform& view() const { return view_; }
    /// From original pixels to the widget's.
    [[nodiscard]] Affine toPane() const { return view_.toPane({width(), height()}); }
    void setView(const ViewTransform& view);
    /// The whole print then stays in view as the pane is resized, until the view is moved.
    void fit();

signals:
    void viewChanged();
    /// By the user's hand on this canvas.
    void navigated(const ridgemark::ViewTransform& before, const ridgemark::ViewTransform& after);
    /// In original pixels; nothing when the pointer is not over the print.
    void pointerMoved(std::optional<ridgemark::Point> position);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Pan, Rotate, ToolPressed, Tool };

    void followDocument();
    void followViewState();
    void navigate(const ViewTransform& view);
    void zoomAt(QPointF at, double factor);
    void selectForMenu(const ToolEvent& event);
    void updateCursor(QPointF at);
    [[nodiscard]] Point fromMiddle(QPointF at) const;
    [[nodiscard]] cv::Size imageSize() const;
    [[nodiscard]] ToolEvent toolEvent(const Scene& scene, QPointF at, Qt::KeyboardModifiers modifiers = {}) const;

    Workbench& workbench_;
    Role role_;
    std::optional<PrintId> print_;
    BaseLayer baseLayer_ = BaseLayer::Original;
    ViewTransform view_;
    bool fitted_ = true;
    ToolKind toolKind_ = ToolKind::Select;
    std::unique_ptr<Tool> tool_;
    Drag drag_ = Drag::None;
    QPointF lastPointer_;
    Gesture nudge_ = noGesture;
};

} // namespace ridgemark
