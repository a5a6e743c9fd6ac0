#pragma once

#include "engine/casework/casework.h"
#include "ui/pictures/stage_pictures.h"

#include <QWidget>

class QComboBox;
class QFrame;
class QLabel;
class QStackedWidget;
class QToolButton;

namespace ridgemark {

class Actions;
class Canvas;
class Notice;
struct Workbench;

/// One side of the window: the canvas with its name, base layer, scale and messages, or an invitation to open a print.
class PrintPane : public QWidget {
    Q_OBJECT

public:
    PrintPane(Workbench& workbench, const Actions& actions, Role role);

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    /// The active pane is the one that the menus act on.
    void setActive(bool active);
    [[nodiscard]] BaseLayer baseLayer() const;
    void setBaseLayer(BaseLayer layer);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeHeader();
    void makeFooter(const Actions& actions);
    void refresh();
    void refreshNames();
    void refreshFindings(PrintId id);

    Workbench& workbench_;
    Role role_;
    Canvas* canvas_;
    QFrame* header_;
    QComboBox* names_;
    QComboBox* baseLayer_;
    Notice* refusal_;
    Notice* problem_;
    QStackedWidget* pages_;
    QWidget* footer_;
    QToolButton* scale_;
    QLabel* counts_;
    std::vector<QWidget*> steppers_;
    std::pair<std::vector<PrintId>, QStringList> listed_;
    BaseLayer plainLayer_ = BaseLayer::Original;
};

} // namespace ridgemark
