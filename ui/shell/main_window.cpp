#include "ui/shell/main_window.h"

#include "ui/bindings/bindings.h"
#include "ui/bindings/case_bindings.h"
#include "ui/canvas/canvas.h"
#include "ui/case/case_banner.h"
#include "ui/language/decimal_marks.h"
#include "ui/language/language_menu.h"
#include "ui/panels/timeline.h"
#include "ui/panes/pane_pair.h"
#include "ui/panes/print_pane.h"
#include "ui/panes/view_memory.h"
#include "ui/shell/docks.h"
#include "ui/shell/held_keys.h"
#include "ui/shell/tool_bar.h"
#include "ui/theme/theme.h"
#include "ui/widgets/job_indicator.h"
#include "ui/widgets/labels.h"
#include "ui/workbench/workbench.h"

#include <QCloseEvent>
#include <QDialog>
#include <QLabel>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QVBoxLayout>

namespace ridgemark {
namespace {

QString pointerText(const Document& document, const PointerPlace& pointer) {
    const std::optional<PrintId> id = document.shown(pointer.role);
    const std::optional<Scale> scale = id ? document.scale(*id) : std::nullopt;
    if (!scale) {
        return MainWindow::tr("%L1, %L2 px").arg(qRound(pointer.position.x)).arg(qRound(pointer.position.y));
    }
    return MainWindow::tr("x %L1   y %L2 mm")
        .arg(scale->millimetres(pointer.position.x), 0, 'f', 2)
        .arg(scale->millimetres(pointer.position.y), 0, 'f', 2);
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
    auto* banner = new CaseBanner(workbench.keeper);
    column->addWidget(banner);
    column->addWidget(panes_, 1);
    column->addWidget(new Timeline(workbench, actions_));
    setCentralWidget(centre);

    resize(screen()->availableSize() * 0.9);
    const std::map<Menu, QMenu*> menus = actions_.fillMenus(*menuBar());
    addDocks(*this, actions_, workbench, *panes_);
    addToolBar(new ToolBar(actions_));
    makeStatusBar(*menus.at(Menu::Tools));
    new HeldKeys(workbench.view, this);
    new ViewMemory(workbench, *panes_);

    acceptEitherDecimalMark(*this);
    addLanguageMenu(*menus.at(Menu::View));
    connect(&workbench.document, &Document::emptied, this, &MainWindow::withdrawQuestions);
    bindWindowActions();
    bindOpenActions(actions_, workbench, *panes_, *menus.at(Menu::File));
    bindHelpActions(actions_, workbench, *panes_, *menuBar());
    bindChartActions(actions_, workbench, *panes_);
    bindExchangeActions(actions_, workbench, *panes_);
    bindPrintActions(actions_, workbench, *panes_);
    bindMarkActions(actions_, workbench, *panes_);
    bindPairActions(actions_, workbench, *panes_);
    bindRunActions(actions_, workbench);
    bindIdentifyActions(actions_, workbench, *panes_);
    bindCaseFileActions(actions_, workbench, *panes_, *banner);
    bindStageActions(actions_, workbench, *panes_);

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
    const auto closeLater = [this] { close(); };
    if (workbench_.jobs.putOffWhileWriting(closeLater) || !mayLeaveWork(workbench_, this, closeLater)) {
        event->ignore();
        return;
    }
    workbench_.keeper.dropUnsavedWork();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", saveState());
}

void MainWindow::withdrawQuestions() {
    for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly)) {
        if (dialog->isModal()) {
            dialog->reject();
        }
    }
}

void MainWindow::makeStatusBar(const QMenu& tools) {
    QLabel* hint = makeLabel({}, "quiet");
    QLabel* pointer = makeLabel({}, "quiet");
    QLabel* zoom = makeLabel({}, "quiet");
    hint->setContentsMargins(8, 0, 0, 0);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // Fixed widths spare the window a new layout at every movement of the pointer.
    pointer->setFixedSize(fontMetrics().horizontalAdvance("x 000.00   y 000.00 mm") + 12, fontMetrics().height());
    zoom->setFixedSize(fontMetrics().horizontalAdvance(tr("Zoom %L1%").arg(6400)) + 12, fontMetrics().height());
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(new JobIndicator(workbench_.jobs, actions_));
    statusBar()->addPermanentWidget(pointer);
    statusBar()->addPermanentWidget(zoom);

    for (const QAction* tool : tools.actions()) {
        connect(tool, &QAction::toggled, hint, [tool, hint](bool chosen) {
            if (chosen) {
                hint->setText(tr("%1: %2").arg(tool->iconText(), tool->statusTip()));
            }
        });
    }
    connect(panes_, &PanePair::announced, statusBar(),
            [this](const QString& text) { statusBar()->showMessage(text, 6000); });
    connect(&workbench_.view, &ViewState::pointerMoved, pointer, [this, pointer] {
        const std::optional<PointerPlace>& place = workbench_.view.pointer();
        pointer->setText(place ? pointerText(workbench_.document, *place) : QString());
    });

    const auto showZoom = [this, zoom] {
        const Canvas& canvas = panes_->pane(panes_->activeRole()).canvas();
        const int percent = qRound(100 * canvas.view().zoom * canvas.devicePixelRatio());
        zoom->setText(workbench_.document.shown(canvas.role()) ? tr("Zoom %L1%").arg(percent) : QString());
    };
    connect(panes_, &PanePair::activePrintChanged, zoom, showZoom);
    for (const Role role : roles) {
        connect(&panes_->pane(role).canvas(), &Canvas::viewChanged, zoom, showZoom);
    }
}

void MainWindow::bindWindowActions() {
    actions_.on(Act::Quit, [this] { close(); });
    actions_.on(Act::LightTheme, [](bool light) {
        QSettings().setValue("lightTheme", light);
        applyTheme(light ? Theme::Light : Theme::Dark);
    });
}

} // namespace ridgemark
