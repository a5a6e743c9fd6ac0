#pragma once

#include "ui/canvas/backdrop.h"
#include "ui/canvas/print_view.h"
#include "ui/document/document.h"
#include "ui/overlays/marker_sprites.h"
#include "ui/pictures/view_transform.h"
#include "ui/tools/tool.h"

#include <QTimer>
#include <QWidget>

namespace ridgemark {

/// Draws the print in one role, moves the view of it, and hands the left button to the tool.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(Workbench& workbench, Role role, QWidget* parent = nullptr);

    [[nodiscard]] Role role() const { return role_; }
    void setBaseLayer(BaseLayer layer);
    /// Only while there is a print.
    [[nodiscard]] PrintView frame() const { return {workbench_, role_, baseLayer_, toPane(), rect(), flickerShown_}; }

    [[nodiscard]] const ViewTransform& view() const { return viewing_.view; }
    /// From original pixels to the widget's.
    [[nodiscard]] Affine toPane() const { return view().toPane({width(), height()}); }
    void setView(const ViewTransform& view);
    /// The print's region then stays in view as the pane is resized, until the view is moved.
    void fit();
    void fitWholeImage();
    /// Turned and mirrored as the print's adjustments say.
    void setUpright();
    void centreOn(Point position);

    /// The views that have been moved since they were fitted, of all prints in this role.
    [[nodiscard]] std::map<PrintId, ViewTransform> movedViews() const;
    /// For a print in this role, now or when it is next shown.
    void restoreView(PrintId id, const ViewTransform& view);

signals:
    void viewChanged();
    /// By the user's hand on this canvas.
    void navigated(const ridgemark::ViewTransform& before, const ridgemark::ViewTransform& after);
    void resized();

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

    /// Kept for each print, so that coming back to one finds it as it was left.
    struct Viewing {
        ViewTransform view{};
        bool fitted = true;
        Affine orientation{}; ///< Of the print, when the view last followed it.
        Polygon region{};
    };

    void followDocument();
    void followViewState();
    void followPointer();
    void renewTool();
    void navigate(const ViewTransform& view);
    void zoomAt(QPointF at, double factor);
    void selectForMenu(const ToolEvent& event);
    void updateCursor(QPointF at);
    [[nodiscard]] Point fromMiddle(QPointF at) const;
    [[nodiscard]] const Print& print() const;
    [[nodiscard]] ToolEvent toolEvent(const Scene& scene, QPointF at, Qt::KeyboardModifiers modifiers = {}) const;

    Workbench& workbench_;
    Role role_;
    std::optional<PrintId> print_;
    BaseLayer baseLayer_ = BaseLayer::Original;
    Viewing viewing_;
    std::map<PrintId, Viewing> earlierViewings_;
    ToolKind toolKind_ = ToolKind::Select;
    std::shared_ptr<Tool> tool_; ///< Whatever calls it holds a share, since its work may replace it.
    Drag drag_ = Drag::None;
    QPointF lastPointer_;
    Gesture nudge_ = noGesture;
    Backdrop backdrop_;
    MarkerSprites sprites_;
    QRect ghostArea_;
    QTimer flicker_;
    bool flickerShown_ = true;
};

} // namespace ridgemark
