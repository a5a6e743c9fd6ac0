#include "ui/shell/main_window.h"

#include "engine/core/version.h"
#include "ui/canvas/canvas.h"
#include "ui/document/workbench.h"
#include "ui/panels/job_indicator.h"
#include "ui/panels/layers_panel.h"
#include "ui/panels/print_pane.h"
#include "ui/panels/result_panel.h"
#include "ui/panels/timeline.h"
#include "ui/panels/widgets.h"
#include "ui/shell/bindings.h"
#include "ui/shell/held_keys.h"
#include "ui/shell/pane_pair.h"
#include "ui/theme/theme.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace ridgemark {
namespace {

QDockWidget* dockFor(QWidget* panel, const char* name, const QString& title) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(panel);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumWidth(panel->minimumSizeHint().width());
    QLabel* heading = makeLabel(title, "heading");
    heading->setContentsMargins(12, 8, 12, 6);
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setTitleBarWidget(heading);
    dock->setWidget(scroller);
    return dock;
}

QString pointerText(const PrintState& state, Point position) {
    if (!state.findings || state.findings->analysis.cannotAssess) {
        return MainWindow::tr("%L1, %L2 px").arg(qRound(position.x)).arg(qRound(position.y));
    }
    const Scale& scale = state.findings->analysis.working.scale;
    return MainWindow::tr("x %L1   y %L2 mm")
        .arg(scale.millimetres(position.x), 0, 'f', 2)
        .arg(scale.millimetres(position.y), 0, 'f', 2);
}

} // namespace

MainWindow::MainWindow(Workbench& workbench) : workbench_(workbench), actions_(this) {
    const QSettings settings;
    actions_[Act::LightTheme]->setChecked(settings.value("lightTheme").toBool());
    applyTheme(actions_[Act::LightTheme]->isChecked() ? Theme::Light : Theme::Dark);
    setWindowTitle(tr("Ridgemark"));
    setWindowIcon(themedIcon("ridgemark"));
    setContextMenuPolicy(Qt::NoContextMenu);

    panes_ = new PanePair(workbench, actions_);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(panes_, 1);
    column->addWidget(new Timeline(workbench, actions_));
    setCentralWidget(centre);

    resize(screen()->availableSize() * 0.9);
    makeDocks(*actions_.fillMenus(*menuBar()).at(Menu::View));
    makeToolBar();
    makeStatusBar();
    new HeldKeys(workbench.view, this);

    bindWindowActions();
    bindPrintActions(actions_, workbench, *panes_);
    bindMarkActions(actions_, workbench);
    bindRunActions(actions_, workbench);

    restoreState(settings.value("layout").toByteArray());
    panes_->setFocus();
}

void MainWindow::showAsLeft() {
    if (restoreGeometry(QSettings().value("geometry").toByteArray())) {
        show();
    } else {
        showMaximized();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayDiscardCorrections()) {
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState());
}

void MainWindow::makeToolBar() {
    QToolBar* bar = addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto add = [&](std::initializer_list<Act> acts) {
        for (const Act act : acts) {
            bar->addAction(actions_[act]);
        }
    };
    add({Act::OpenQuestioned, Act::OpenKnown});
    bar->addSeparator();
    bar->addWidget(actions_.makeButton(Act::Undo));
    bar->addWidget(actions_.makeButton(Act::Redo));
    bar->addSeparator();
    add({Act::SelectTool, Act::EndingTool, Act::BifurcationTool, Act::CoreTool});
    bar->addSeparator();
    add({Act::Fit, Act::Link});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    add({Act::KnownTransform, Act::Compare});
    setLook(bar->widgetForAction(actions_[Act::Compare]), "primary");
}

void MainWindow::makeDocks(QMenu& viewMenu) {
    QDockWidget* layers = dockFor(new LayersPanel(workbench_.view), "layers", tr("Layers"));
    QDockWidget* result = dockFor(new ResultPanel(workbench_.comparer), "result", tr("Result"));
    addDockWidget(Qt::LeftDockWidgetArea, layers);
    addDockWidget(Qt::RightDockWidgetArea, result);
    resizeDocks({layers, result}, {170, 232}, Qt::Horizontal);
    viewMenu.addSeparator();
    viewMenu.addActions({layers->toggleViewAction(), result->toggleViewAction()});
}

void MainWindow::makeStatusBar() {
    QLabel* pointer = makeLabel({}, "quiet");
    QLabel* zoom = makeLabel({}, "quiet");
    pointer->setContentsMargins(8, 0, 0, 0);
    zoom->setContentsMargins(12, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(pointer, 1);
    statusBar()->addPermanentWidget(new JobIndicator(workbench_.jobs, actions_));
    statusBar()->addPermanentWidget(zoom);

    const auto showZoom = [this, zoom] {
        const Canvas& canvas = panes_->pane(panes_->activeRole()).canvas();
        const int percent = qRound(100 * canvas.view().zoom * canvas.devicePixelRatio());
        zoom->setText(workbench_.document.shown(canvas.role()) ? tr("Zoom %L1%").arg(percent) : QString());
    };
    connect(panes_, &PanePair::activeRoleChanged, zoom, showZoom);
    for (const Role role : roles) {
        const Canvas* canvas = &panes_->pane(role).canvas();
        connect(canvas, &Canvas::viewChanged, zoom, showZoom);
        connect(canvas, &Canvas::pointerMoved, pointer, [this, pointer, role](std::optional<Point> position) {
            const Document& document = workbench_.document;
            pointer->setText(position ? pointerText(document.state(*document.shown(role)), *position) : QString());
        });
    }
}

void MainWindow::bindWindowActions() {
    actions_.on(Act::Quit, [this] { close(); });
    actions_.on(Act::LightTheme, [](bool light) {
        QSettings().setValue("lightTheme", light);
        applyTheme(light ? Theme::Light : Theme::Dark);
    });
    actions_.on(Act::About, [this] {
        QMessageBox::about(this, tr("About Ridgemark"),
                           tr("Ridgemark %1\n\nA workbench for comparing fingerprints. The examiner draws the "
                              "conclusion; Ridgemark is not certified or validated for casework.")
                               .arg(QString::fromStdString(std::string(version()))));
    });
}

bool MainWindow::mayDiscardCorrections() {
    const auto& prints = workbench_.document.casework().prints;
    return std::ranges::all_of(prints, [](const auto& entry) { return entry.second.corrections.empty(); }) ||
           QMessageBox::warning(this, tr("Close Ridgemark"), tr("Your corrections to the marks will be lost."),
                                QMessageBox::Discard | QMessageBox::Cancel,
                                QMessageBox::Cancel) == QMessageBox::Discard;
}

} // namespace ridgemark
