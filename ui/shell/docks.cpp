#include "ui/shell/docks.h"

#include "ui/actions/actions.h"
#include "ui/canvas/canvas.h"
#include "ui/case/case_panel.h"
#include "ui/panels/layers_panel.h"
#include "ui/panels/minutiae_panel.h"
#include "ui/panels/pairs_panel.h"
#include "ui/panels/print_panel.h"
#include "ui/panels/result_panel.h"
#include "ui/panes/pane_pair.h"
#include "ui/panes/print_pane.h"
#include "ui/pictures/qt_geometry.h"
#include "ui/widgets/labels.h"
#include "ui/workbench/workbench.h"

#include <QDockWidget>
#include <QFrame>
#include <QLabel>
#include <QMainWindow>
#include <QScreen>
#include <QScrollArea>

namespace ridgemark {
namespace {

/// A panel that shares its place has its name on a tab, and any other has it as a heading.
class PanelDock : public QDockWidget {
public:
    PanelDock(QMainWindow& window, QWidget* panel, const char* name, const QString& title, Qt::DockWidgetArea area)
        : QDockWidget(title), window_(window), heading_(makeLabel(title, "heading")), blank_(new QWidget(this)) {
        auto* scroller = new QScrollArea;
        scroller->setWidget(panel);
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scroller->setMinimumWidth(panel->minimumSizeHint().width());
        heading_->setContentsMargins(10, 8, 10, 0);
        blank_->hide();
        setObjectName(name);
        setTitleBarWidget(heading_);
        setWidget(scroller);
        window.addDockWidget(area, this);
    }

    void bringForward() {
        show();
        raise();
    }

    void toggle() {
        if (isHidden() || geometry().right() < 0) { // Qt moves a panel behind another's tab out of the window.
            bringForward();
        } else {
            hide();
        }
    }

    void followTabs() {
        const bool tabbed = std::ranges::any_of(window_.tabifiedDockWidgets(this),
                                                [](const QWidget* other) { return !other->isHidden(); });
        if (QWidget* wanted = tabbed ? blank_ : heading_; wanted != titleBarWidget()) {
            setTitleBarWidget(wanted);
        }
    }

private:
    QMainWindow& window_;
    QWidget* heading_;
    QWidget* blank_;
};

} // namespace

void addDocks(QMainWindow& window, const Actions& actions, Workbench& workbench, PanePair& panes) {
    auto* printPanel = new PrintPanel(workbench.document, actions);
    auto* minutiaePanel = new MinutiaePanel(workbench.document, actions);
    auto* layers =
        new PanelDock(window, new LayersPanel(workbench), "layers", PanePair::tr("Layers"), Qt::LeftDockWidgetArea);
    auto* print = new PanelDock(window, printPanel, "print", PanePair::tr("Adjust"), Qt::LeftDockWidgetArea);
    auto* stages =
        new PanelDock(window, new CasePanel(workbench, actions), "case", PanePair::tr("Case"), Qt::LeftDockWidgetArea);
    auto* result = new PanelDock(window, new ResultPanel(workbench.document, workbench.comparer, actions), "result",
                                 PanePair::tr("Result"), Qt::RightDockWidgetArea);
    auto* pairs = new PanelDock(window, new PairsPanel(workbench, actions), "pairs", PanePair::tr("Pairs"),
                                Qt::RightDockWidgetArea);
    auto* minutiae =
        new PanelDock(window, minutiaePanel, "minutiae", PanePair::tr("Minutiae"), Qt::RightDockWidgetArea);

    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setAnimated(false);
    window.tabifyDockWidget(layers, print);
    window.tabifyDockWidget(print, stages);
    const bool tall = window.screen()->availableSize().height() >= 1000;
    if (!tall) {
        window.tabifyDockWidget(result, pairs);
    }
    window.tabifyDockWidget(pairs, minutiae);
    for (PanelDock* dock : {layers, pairs, result}) {
        dock->raise();
    }
    window.resizeDocks({layers, result}, {tall ? 210 : 190, tall ? 320 : 276}, Qt::Horizontal);
    if (tall) {
        window.resizeDocks({result, pairs}, {500, 480}, Qt::Vertical);
    }

    const std::array docks{std::pair(Act::ShowLayers, layers),     std::pair(Act::ShowPrint, print),
                           std::pair(Act::ShowResult, result),     std::pair(Act::ShowPairs, pairs),
                           std::pair(Act::ShowMinutiae, minutiae), std::pair(Act::ShowCase, stages)};
    for (const auto& [act, dock] : docks) {
        actions.on(act, [toggled = dock] { toggled->toggle(); });
        for (const auto& other : docks) {
            QObject::connect(other.second, &QDockWidget::visibilityChanged, dock, &PanelDock::followTabs,
                             Qt::QueuedConnection);
        }
    }
    QObject::connect(actions[Act::CaseDetails], &QAction::triggered, stages, &PanelDock::bringForward);
    QObject::connect(&workbench.keeper, &CaseKeeper::reached, stages, &QWidget::raise);
    QObject::connect(printPanel, &PrintPanel::wanted, print, &PanelDock::bringForward);
    QObject::connect(&workbench.pairing, &Pairing::chosen, pairs, &QWidget::raise);
    QObject::connect(actions[Act::PairTool], &QAction::triggered, pairs, &QWidget::raise);
    for (const Act act : {Act::Compare, Act::CompareMirrored}) {
        QObject::connect(actions[act], &QAction::triggered, result, &QWidget::raise);
    }
    QObject::connect(&panes, &PanePair::activePrintChanged, printPanel, &PrintPanel::setPrint);
    QObject::connect(&panes, &PanePair::activePrintChanged, minutiaePanel, &MinutiaePanel::setPrint);
    QObject::connect(minutiaePanel, &MinutiaePanel::chosen, &panes, [&panes](Point position) {
        Canvas& canvas = panes.pane(panes.activeRole()).canvas();
        if (!QRectF(canvas.rect()).adjusted(20, 20, -20, -20).contains(toQt(canvas.toPane()(position)))) {
            canvas.centreOn(position);
        }
    });
}

} // namespace ridgemark
